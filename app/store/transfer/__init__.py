"""Moving progress between stores: what may move, the export file, and exporting and merging."""
