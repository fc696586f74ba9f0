"""The page on which phones send photos and captions. It is a server of its own, and can only receive."""
