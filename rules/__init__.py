"""The games themselves: no Textual, no Rich, no files and no clock.

docs/library.md lists the names that are public.
"""
