"""What cardgen tells a person: a problem with its place, and the phrases that problems share."""
