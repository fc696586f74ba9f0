"""Card files: one reader a format, and one interpreter of tables."""
