"""Photos: know one by its content, render it at the size of its frame, and cache the result."""
