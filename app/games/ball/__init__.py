"""Ball Collision in the app."""
