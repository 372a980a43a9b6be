"""MazeApolis on screen."""
