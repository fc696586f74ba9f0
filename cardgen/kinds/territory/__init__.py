"""Territory games: players spread tokens over a map."""
