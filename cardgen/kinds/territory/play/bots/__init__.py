"""Greedy players for the playtest. They know the rules only by asking the table, and make no deals."""
