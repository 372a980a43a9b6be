"""MazeApolis, a maze race for points."""
