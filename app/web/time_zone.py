"""Turn the time zone that a page reports into the `TZ` of its process."""

import re
import zoneinfo
from functools import cache
from pathlib import Path

_MOST_MINUTES = 14 * 60


def tz_variable(name: str, minutes_behind_utc: str) -> str:
    """Return a value for `TZ`, or "" if the page's report makes no sense.

    Both arguments are untrusted, and `TZ` can name any file, so neither is passed on as it is. The
    name gives summer time too. The offset serves where the system lacks that name: Windows has
    none, and Debian leaves out old ones that browsers still use, such as Asia/Calcutta.
    """
    if path := _system_zones().get(name):
        return f":{path}"
    if re.fullmatch("-?[0-9]{1,3}", minutes_behind_utc):
        behind = int(minutes_behind_utc)
        if abs(behind) <= _MOST_MINUTES:
            hours, minutes = divmod(abs(behind), 60)
            return f"LOC{'-' if behind < 0 else '+'}{hours:02}:{minutes:02}"
    return ""


@cache
def _system_zones() -> dict[str, Path]:
    """Return the file of each zone that the C library can read."""
    names = zoneinfo.available_timezones()
    paths = ((name, Path(root, name)) for root in reversed(zoneinfo.TZPATH) for name in names)
    return {name: path for name, path in paths if path.is_file()}
