"""Frozen, typed descriptions of a game and of print settings."""
