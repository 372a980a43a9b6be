"""Plain mode: the front end that reads a line and prints lines. It uses no Textual."""
