"""Print a game in another language. The catalogues of cardgen's own printed words lie here too."""
