"""The screens that all the games share. Each game's own are in `app.games`."""
