"""Users' SVG. resvg draws it; svgelements finds its outlines, which are kept only if they draw the same."""
