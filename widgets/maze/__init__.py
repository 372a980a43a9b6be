"""The widgets of MazeApolis."""
