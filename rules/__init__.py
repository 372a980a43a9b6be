"""The rules of the games, with no user interface, file access or clock.

docs/library.md lists the names that are public.
"""

GAMES = {"maze": "maze", "ball": "ball", "number": "final_number"}
"""Maps each game's key to its module's name in `rules`."""
