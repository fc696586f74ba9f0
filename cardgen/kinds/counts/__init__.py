"""Any game whose designer can say how many of what it needs."""
