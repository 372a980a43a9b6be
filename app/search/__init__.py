"""Thinking away from the screen: the child process, and outside engines."""
