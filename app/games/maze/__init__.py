"""MazeApolis's plugin and screens."""
