"""How far a player has got: the stars of levels, the days of Today, and Training."""
