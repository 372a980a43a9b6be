"""The board editor. A game supports it by subclassing `DraftKind`."""
