"""Caption games: a judge shows a picture, and the others answer with captions."""
