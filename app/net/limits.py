"""The limits that a host enforces. docs/friends.md lists them."""

from time import monotonic

GUESTS = 24  # browsers at once, each of which is a process
GUEST_FOLDERS = 500
GUEST_FOLDER_BYTES = 5_000_000
WATCHERS = 20  # at one table
CONNECTIONS = 200
FOLLOWERS = 100  # of those connections, so that they cannot keep players out
FOLLOWED_TABLES = 20  # by one app
TABLES = 200
TABLES_A_GUEST = 10
LISTEN_AGAIN_SECONDS = 30 * 86_400  # since a game last changed
MESSAGE_BYTES = 100_000
STATE_BYTES = 400_000  # from the host: a whole record
WINDOW = 300, 100
HELLO_SECONDS = 10.0
DOWNLOAD_SECONDS = 60.0  # for one file of the page
HEARTBEAT_SECONDS = 8  # of silence before a ping, which must be answered in half that time
AWAY_SECONDS = 5 * 60.0  # before the other player may claim the win
IDLE_SECONDS = 30 * 60.0
RELOAD_SECONDS, RECONNECT_SECONDS = 10.0, 60.0  # how long a guest's process waits for its page
MOVES_A_SECOND, KEYS_A_SECOND = 50, 300


class RateLimiter:
    """A token bucket: allows `per_second` messages a second, and twice that in one burst."""

    def __init__(self, per_second: float) -> None:
        self._rate, self._allowance, self._last = per_second, 2 * per_second, monotonic()

    def allows(self, cost: float = 1) -> bool:
        now = monotonic()
        self._allowance = min(2 * self._rate, self._allowance + (now - self._last) * self._rate)
        self._last = now
        if self._allowance < cost:
            return False
        self._allowance -= cost
        return True
