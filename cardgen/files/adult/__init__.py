"""What in a game's files says 18+."""
