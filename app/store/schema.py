"""The tables. docs/formats.md describes them."""

MIGRATIONS = (
    """
    CREATE TABLE players (id INTEGER PRIMARY KEY AUTOINCREMENT, name TEXT NOT NULL UNIQUE);
    CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL);
    CREATE TABLE games (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
        game TEXT NOT NULL,
        setting TEXT NOT NULL,
        daily TEXT NOT NULL,
        engine TEXT NOT NULL,
        shared INTEGER NOT NULL,
        revision INTEGER NOT NULL,
        updated REAL NOT NULL,
        result TEXT NOT NULL,
        moves INTEGER NOT NULL,
        score TEXT NOT NULL,
        merit TEXT NOT NULL,
        assisted INTEGER NOT NULL,
        record TEXT NOT NULL
    );
    CREATE TABLE setups (
        id INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
        setup TEXT NOT NULL
    );
    CREATE INDEX by_time ON games (player, game, updated, result, assisted, shared);
    CREATE INDEX unfinished ON games (player, game, updated) WHERE result = 'unfinished';
    CREATE INDEX dailies ON games (player, game, daily) WHERE daily != '';
    CREATE INDEX wins ON games (player, game, setting, merit, result, assisted, shared)
        WHERE result = 'won' AND assisted = 0 AND shared = 0;
    """,
)
"""Each script takes the schema up one version. A released one is never edited: add another."""

VERSION = len(MIGRATIONS)
