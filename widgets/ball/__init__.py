"""Ball Collision on screen."""
