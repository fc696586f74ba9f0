"""What cardgen asks of the computer: cores, child processes, locks, safe writes, and bytes as text."""
