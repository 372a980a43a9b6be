"""Final Number in the app."""
