"""MazeApolis in the app."""
