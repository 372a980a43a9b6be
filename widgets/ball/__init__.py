"""The widgets of Ball Collision."""
