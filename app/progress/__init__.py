"""How far a player has got: the stars of levels, and the days of Today."""
