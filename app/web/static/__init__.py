"""Tercet as a static site: Pyodide runs the app in one Web Worker, and its searches in another.

`build` writes the site. `site_app` and `search` run in the workers, and `scripts` in the page.
"""
