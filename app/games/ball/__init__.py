"""Ball Collision, a routing puzzle."""
