"""Tercet's commands, storage and screens. Importing this package loads nothing else."""

__version__ = "2.0.0"
