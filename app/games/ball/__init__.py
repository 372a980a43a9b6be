"""Ball Collision's plugin and screens."""
