"""Pages to read: the rulebook, the print guide and the calibration sheet."""
