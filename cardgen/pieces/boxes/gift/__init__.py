"""The gift box: one tray with dividers, and a lid."""
