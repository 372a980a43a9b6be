"""The screens that all the games share. Each game's own screens are in `app.games`."""
