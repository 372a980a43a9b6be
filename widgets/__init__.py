"""Widgets that draw what they are given. They hold no game rules and get no hidden state."""
