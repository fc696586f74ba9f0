"""A layout and its bindings become a face."""
