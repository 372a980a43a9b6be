"""Each game's `GamePlugin` and screens. `catalog` lists the games."""
