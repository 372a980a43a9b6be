"""Input on its way from the terminal to a binding."""
