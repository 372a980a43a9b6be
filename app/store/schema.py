"""The SQL schema and its migrations. docs/formats.md describes the tables."""

import sqlite3

_FILL_IN_2 = (
    """UPDATE games SET category = CASE WHEN substr(setting, -8, 2) = ' #'
    THEN substr(setting, -7) ELSE setting END WHERE length(category) = 0""",
    """UPDATE games SET generated = 1
    WHERE id IN (SELECT id FROM setups WHERE setup LIKE '%"generated": true%')""",
)
# Up to version 2, a set-up's choices were stored by their labels. Now they are stored by value.
_CHOICES_BY_VALUE = {
    "maze": {
        '"Opponent": "a friend elsewhere"': '"Opponent": "friend"',
        '"Opponent":': '"opponent":',
        '"You are": "P1, first"': '"seat": "first"',
        '"You are": "P2, second"': '"seat": "second"',
        '"You are":': '"seat":',
        '"P1 is":': '"stand_in":',
        '"Their name":': '"guest_name":',
        '"Size":': '"size":',
    },
    "ball": {
        '"Play": "campaign"': '"source": "classic"',
        '"Play": "trick shots"': '"source": "tricks"',
        '"Play": "random"': '"source": "endless"',
        '"Play": "random trick"': '"source": "endless_trick"',
        '"Play": "My boards"': '"source": "mine"',
        '"Play":': '"source":',
        '"Difficulty":': '"difficulty":',
        '"Example":': '"example":',
    },
    "number": {"very hard": "very-hard"},
}
# Each older game gets the credit that it had under version 2.
_FILL_IN_3 = (
    "UPDATE games SET result = 'watched' WHERE lineage = '' AND shared",
    """UPDATE games SET
        counted = result IN ('won', 'draw', 'lost'),
        sets_best = result = 'won' AND NOT assisted,
        extends_streak = result = 'won' AND NOT assisted,
        wins_daily = result = 'won' AND NOT assisted AND daily != '' AND wins_daily,
        link = coalesce((
            SELECT value FROM notes WHERE player = games.player AND name = 'link/' || games.id
        ), '')
    WHERE lineage = ''""",
    """UPDATE games SET rival = substr(setting, instr(setting, ' v ') + 3)
    WHERE lineage = '' AND game = 'maze' AND generated AND counted AND NOT assisted
    AND substr(setting, instr(setting, ' v ') + 3) IN ('easy', 'medium', 'hard', 'expert')""",
    """UPDATE games SET lineage = CASE daily WHEN '' THEN 'game/' || id ELSE 'daily/' || daily END
    WHERE lineage = ''""",
    "DELETE FROM notes WHERE name GLOB 'link/*'",
    "UPDATE notes SET value = lower(value) WHERE name = 'setup/number'",
    *(
        f"UPDATE notes SET value = replace(value, '{old}', '{new}') WHERE name = 'setup/{game}'"
        for game, changes in _CHOICES_BY_VALUE.items()
        for old, new in changes.items()
    ),
)
_A_DATE = "[0-9][0-9][0-9][0-9]-[0-9][0-9]-[0-9][0-9]"
_FILL_IN_4 = (
    "UPDATE games SET day = substr(lineage, 7, 10) WHERE lineage GLOB 'today/*'",
    # A day's puzzle that came in a share code had only its title, or in Dealt its seed.
    f"""UPDATE games SET day = substr(setting, 7, 10)
    WHERE day = '' AND board != '' AND NOT shared AND setting GLOB 'Today {_A_DATE} *'""",
    f"""UPDATE games SET day = coalesce((
        SELECT substr(setup, instr(setup, '"today/') + 7, 10) FROM setups
        WHERE setups.id = games.id AND setup GLOB '*"today/{_A_DATE}"*'
    ), '') WHERE day = '' AND board != '' AND NOT shared AND category = 'dealt'""",
    "UPDATE games SET rival = '' WHERE lost_if_left OR result = 'unfinished'",
    """UPDATE games SET aids = coalesce(aids, ''), board = '', secrets = '', extends_streak = 0,
    lost_if_left = 0, left_at = 0""",
    "DELETE FROM notes WHERE name GLOB 'helped/*'",
    "UPDATE games SET started = updated WHERE started = 0",
    """UPDATE games SET is_puzzle = 1 WHERE id IN (
        SELECT id FROM setups
        WHERE instr(setup, '"win_in":') OR instr(setup, '"hand":') OR instr(setup, '"hands":')
    )""",
)
_REFUSE = "BEGIN SELECT RAISE(ABORT, 'a newer Tercet has taken over the saved games'); END"
FILL_IN = (*_FILL_IN_2, *_FILL_IN_3, *_FILL_IN_4)
"""Statements that fill the newer columns of games that an older version stored."""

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
    f"""
    ALTER TABLE games ADD COLUMN category TEXT NOT NULL DEFAULT '';
    ALTER TABLE games ADD COLUMN wins_daily INTEGER NOT NULL DEFAULT 1;
    ALTER TABLE games ADD COLUMN generated INTEGER NOT NULL DEFAULT 0;
    {";".join(_FILL_IN_2)};
    DROP INDEX wins;
    CREATE INDEX wins ON games (player, game, category, merit, result, assisted, shared)
        WHERE result = 'won' AND shared = 0;
    CREATE TABLE notes (
        player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
        name TEXT NOT NULL,
        value TEXT NOT NULL,
        UNIQUE (player, name)
    );
    CREATE TABLE tables (key TEXT NOT NULL UNIQUE, state TEXT NOT NULL);
    """,
    f"""
    ALTER TABLE games ADD COLUMN lineage TEXT NOT NULL DEFAULT '';
    ALTER TABLE games ADD COLUMN board TEXT NOT NULL DEFAULT '';
    ALTER TABLE games ADD COLUMN secrets TEXT NOT NULL DEFAULT '';
    ALTER TABLE games ADD COLUMN link TEXT NOT NULL DEFAULT '';
    ALTER TABLE games ADD COLUMN practice INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE games ADD COLUMN counted INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE games ADD COLUMN sets_best INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE games ADD COLUMN extends_streak INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE games ADD COLUMN rival TEXT NOT NULL DEFAULT '';
    ALTER TABLE games ADD COLUMN lost_if_left INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE games ADD COLUMN left_at REAL NOT NULL DEFAULT 0;
    {";".join(_FILL_IN_3)};
    ALTER TABLE tables ADD COLUMN stage TEXT NOT NULL DEFAULT '';
    ALTER TABLE tables ADD COLUMN guest TEXT NOT NULL DEFAULT '';
    ALTER TABLE tables ADD COLUMN updated REAL NOT NULL DEFAULT 0;
    DROP INDEX by_time;
    CREATE INDEX by_time ON games (player, game, updated, result, counted, extends_streak);
    DROP INDEX wins;
    CREATE INDEX wins ON games (player, game, category, merit, result, sets_best)
        WHERE result = 'won';
    CREATE INDEX by_lineage ON games (player, game, lineage);
    CREATE INDEX by_board ON games (player, game, board);
    """,
    # The triggers stop a window of an older release that is still open, which then says that it is
    # not saving. Later releases check the version at each write.
    f"""
    ALTER TABLE games ADD COLUMN day TEXT NOT NULL DEFAULT '';
    ALTER TABLE games ADD COLUMN took_back INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE games ADD COLUMN aids TEXT;
    ALTER TABLE games ADD COLUMN started REAL NOT NULL DEFAULT 0;
    ALTER TABLE games ADD COLUMN is_puzzle INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE games ADD COLUMN training TEXT NOT NULL DEFAULT '';
    ALTER TABLE games ADD COLUMN imports TEXT NOT NULL DEFAULT '';
    DROP INDEX by_board;
    {";".join(_FILL_IN_4)};
    CREATE INDEX by_day ON games (player, game, day) WHERE day != '';
    CREATE INDEX in_training ON games (player, started) WHERE training != '';
    CREATE TRIGGER older_insert BEFORE INSERT ON games WHEN NEW.aids IS NULL {_REFUSE};
    CREATE TRIGGER older_update BEFORE UPDATE OF board ON games WHEN NEW.board != '' {_REFUSE};
    """,
)
"""One script for each schema version. Never edit a released script: add another."""

VERSION = len(MIGRATIONS)


def version_of(connection: sqlite3.Connection) -> int:
    return int(connection.execute("PRAGMA user_version").fetchone()[0])


def migrate(connection: sqlite3.Connection, to: int = VERSION) -> None:
    for number in range(version_of(connection) + 1, to + 1):
        script = MIGRATIONS[number - 1]
        try:
            connection.executescript(
                f"BEGIN IMMEDIATE; {script}; PRAGMA user_version = {number}; COMMIT;"
            )
        except sqlite3.Error:
            connection.rollback()
            raise


def connect(target: str, timeout: float = 0) -> sqlite3.Connection:
    """Open a connection in autocommit mode. `target` is a `file:` URI, or `:memory:`."""
    connection = sqlite3.connect(
        target, timeout=timeout, isolation_level=None, uri=True, check_same_thread=False
    )
    connection.text_factory = lambda data: data.decode(errors="replace")
    connection.execute("PRAGMA foreign_keys = ON")
    return connection


def in_memory(version: int = VERSION) -> sqlite3.Connection:
    connection = connect(":memory:")
    migrate(connection, version)
    return connection


def outline(connection: sqlite3.Connection) -> set[tuple[str, str | None]]:
    """Return the schema's names: (table, column) for each column, (index, None) for each index."""
    sql = "SELECT m.name, c.name FROM sqlite_master m LEFT JOIN pragma_table_info(m.name) c"
    return set(connection.execute(sql))
