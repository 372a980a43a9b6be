"""Final Number on screen."""
