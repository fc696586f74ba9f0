"""Read and write a stored game, as every release has read it. Nothing here makes a new guess."""
