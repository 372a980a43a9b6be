"""A game being played: its seats, turns, undo, clock and saving. No Textual here."""
