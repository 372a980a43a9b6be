"""Each game's screens, declared in one typed value. `catalog` lists the games."""
