"""The address in a link, on computers with several adapters."""

import socket

import ifaddr
import pytest

from app.net import gate
from app.net.links import Address, read_address

WI_FI = "192.168.1.23"


def adapter(name, address, prefix=24, driver=""):
    """With a `driver`, an adapter as ifaddr reports it on Windows."""
    ips = [ifaddr.IP(("fe80::1", 0, 2), 64, name), ifaddr.IP(address, prefix, name)]
    return ifaddr.Adapter("{0A1B2C3D-0000}" if driver else name, driver or name, ips)


def with_adapters(monkeypatch, *adapters):
    everything = [adapter("lo", "127.0.0.1"), adapter("eth9", "169.254.3.4"), *adapters]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: everything)


@pytest.mark.parametrize(
    "other",
    [
        adapter("vEthernet (WSL)", "172.22.16.5", 20, "Hyper-V Virtual Ethernet Adapter"),
        adapter("Ethernet 2", "192.168.56.7", 24, "VirtualBox Host-Only Ethernet Adapter"),
        *(adapter(name, "10.8.0.6") for name in ("lxdbr0", "podman0", "tun0", "bridge100", "wg0")),
        adapter("mybridge", "10.20.0.1"),
        adapter("office", "10.2.0.2", 32),
        adapter("eth1", "100.80.3.4"),
    ],
    ids=lambda it: it.nice_name,
)
def test_the_link_names_the_wi_fi_and_the_other_address_comes_next(monkeypatch, other):
    with_adapters(monkeypatch, other, adapter("Wi-Fi", WI_FI, 24, "Intel(R) Wi-Fi 6 AX201"))
    assert list(Address("0.0.0.0", 80).shown_urls.items()) == [
        (f"http://{WI_FI}:80", "Wi-Fi"),
        (f"http://{other.ips[1].ip}:80", other.ips[1].nice_name),
    ]


def test_with_no_network_the_link_is_for_this_computer(monkeypatch):
    with_adapters(monkeypatch)
    assert Address("0.0.0.0", 80).shown_url == "http://127.0.0.1:80"


@pytest.mark.parametrize(
    ("page", "public_url", "shown"),
    [
        ("http://lan.test/tercet", "", "http://lan.test/tercet"),
        ("http://lan.test", "https://example.org", "https://example.org"),
        ("http://localhost:80", "", f"http://{WI_FI}:80"),
        ("javascript:x", "", f"http://{WI_FI}:80"),
    ],
)
def test_a_guest_invites_by_the_address_that_worked_for_them(monkeypatch, page, public_url, shown):
    with_adapters(monkeypatch, adapter("wlan0", WI_FI))
    assert Address("0.0.0.0", 80, public_url).shown_url_for(page) == shown


async def test_every_ipv6_address_means_every_ipv4_address_too(monkeypatch):
    asked, create_server = [], socket.create_server

    def on_loopback(address, **options):
        asked.append((address[0], options["dualstack_ipv6"]))
        return create_server(("127.0.0.1", 0))

    monkeypatch.setattr(socket, "create_server", on_loopback)
    monkeypatch.setattr(socket, "has_dualstack_ipv6", lambda: True)
    for listen in ("[::]:0", "[::1]:0", "0.0.0.0:0"):
        await gate.Gate(read_address(listen, None), object).close()
    assert asked == [("::", True), ("::1", False), ("0.0.0.0", False)]
