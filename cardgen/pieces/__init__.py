"""Turn a game into pieces: cards, the board, tokens and nets."""
