"""Keyboard input: its queue, layouts, remapped keys, and the labels of bindings."""
