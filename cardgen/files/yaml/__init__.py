"""YAML that keeps what was typed, and where: read it, validate it, edit it in place."""
