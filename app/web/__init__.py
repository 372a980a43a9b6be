"""Everything for a browser: the page, its server, and the app that runs behind it."""
