"""A browser guest has their own date and clock."""

import os
import subprocess
import sys
import zoneinfo
from datetime import UTC, date, datetime, timedelta

import pytest

from app.net.links import new_secret
from app.web.time_zone import tz_variable
from tests.net.wire import Tab, hosting

NOON_IN_JANUARY, NOON_IN_JULY = 1_768_478_400, 1_784_116_800


def clock_times(zone):
    script = (
        "from datetime import datetime\n"
        f"for it in {NOON_IN_JANUARY}, {NOON_IN_JULY}:"
        " print(f'{datetime.fromtimestamp(it):%H:%M}')"
    )
    environment = os.environ | {"TZ": zone}
    return subprocess.check_output(
        [sys.executable, "-c", script], env=environment, text=True
    ).split()


@pytest.mark.skipif(not zoneinfo.TZPATH, reason="this system has no database of zones")
def test_a_zones_name_gives_its_summer_time_too():
    assert clock_times(tz_variable("America/New_York", "300")) == ["07:00", "08:00"]


@pytest.mark.parametrize(("offset", "time"), [("-330", "17:30"), ("210", "08:30"), ("0", "12:00")])
def test_a_zone_that_the_host_does_not_know_has_its_offset(offset, time):
    assert clock_times(tz_variable("Asia/Newly_Named", offset)) == [time, time]


@pytest.mark.parametrize("offset", ["", "NaN", "841", "1.5", "٦٠", "60\n", "9" * 5000], ids=len)
def test_nothing_else_from_a_page_reaches_the_environment(offset, tmp_path):
    (file := tmp_path / "zone").write_bytes(b"TZif")
    for name in "", str(file), f":{file}", "../UTC", "Europe", "zone.tab", "UTC\0", "A" * 5000:
        assert tz_variable(name, offset) == ""


async def test_today_is_the_guests_day(store):
    # These zones are 26 hours apart, so one of them always has another date than the host.
    is_ahead = (datetime.now(UTC) + timedelta(hours=14)).date() != date.today()
    zone, hours = ("Pacific/Kiritimati", 14) if is_ahead else ("Etc/GMT%2B12", -12)
    async with hosting(store, lobby=(secret := new_secret())) as host:
        query = f"?zone={zone}&offset={-60 * hours}"
        days = {(datetime.now(UTC) + timedelta(hours=hours)).date()}
        tab = await Tab.open(host, host.server.link_to(secret), query=query)
        await tab.press("", "Open a friend")
        await tab.press("t", "Streak")
        days.add((datetime.now(UTC) + timedelta(hours=hours)).date())
        assert any(f"{day:%A} {day.day} {day:%B}" in tab.text for day in days)
