"""Final Number, a game of luck and logic."""
