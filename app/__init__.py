"""Tercet's commands, storage and screens. Importing this package loads nothing else."""

__version__ = "1.1.0"
