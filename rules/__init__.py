"""The games themselves: no Textual, no Rich, no files and no clock.

docs/library.md lists the names that are public.
"""

GAMES = {"maze": "maze", "ball": "ball", "number": "final_number"}
"""Each game's key, and the name of its part of `rules`, `widgets`, `app.games` and `app.cli`."""
