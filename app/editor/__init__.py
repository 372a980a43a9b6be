"""The board editor, for any game that says what its boards are made of."""
