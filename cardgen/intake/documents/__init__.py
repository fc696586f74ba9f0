"""Word, Markdown and RTF documents. A child process turns each into passages, which are interpreted in one place."""
