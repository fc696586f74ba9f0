"""What a user asks for on paper: check, build, preview, reprint. Start at prepare.py."""
