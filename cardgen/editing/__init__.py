"""Changes to a game: start one, add cards, edit them, delete them."""
