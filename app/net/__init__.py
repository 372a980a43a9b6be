"""Play with a friend elsewhere, in Tercet or in a browser. Loaded only when it is used."""
