"""Final Number's plugin and screens."""
