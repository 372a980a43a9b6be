"""Everything for a browser: the page, and the app as it runs behind the page."""
