"""Boxes, one module or folder for each kind. `model/boxes.py` lists them."""
