"""The surface, text and SVG, and the PDF that holds them."""
