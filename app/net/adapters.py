"""Rank this computer's addresses by how likely a friend on its network is to reach each."""

import re
from ipaddress import IPv4Address
from typing import NamedTuple

import ifaddr

# The adapters of containers, virtual machines and VPNs: by their names on Linux and macOS, and then
# by words in their descriptions on Windows.
_VIRTUAL = re.compile(
    r"^(docker|br-|veth|virbr|vmnet|vmenet|vnic|vbox|lx[cd]|incus|podman|cni|flannel|bridge\d\d\d"
    r"|u?tun|tap|wg|zt|ppp|ipsec)"
    r"|virtual|hyper-v|vmware|vpn|tunnel|wintun|wireguard|tailscale|zerotier|hamachi|bluetooth",
    re.IGNORECASE,
)


class Interface(NamedTuple):
    """One IPv4 address of this computer, and the name of its adapter."""

    address: str
    name: str


def interfaces() -> list[Interface]:
    """Return this computer's IPv4 addresses, the most likely first, without loopback."""
    ranked = []
    for adapter in ifaddr.get_adapters():
        for each in adapter.ips:
            ip = IPv4Address(each.ip) if isinstance(each.ip, str) else None
            if ip and not (ip.is_loopback or ip.is_link_local):
                # On Windows `name` is a GUID. The adapter's `nice_name` describes its driver, and
                # the address's is what the user sees, such as "Wi-Fi".
                is_virtual = any(_VIRTUAL.search(it.nice_name) for it in (adapter, each))
                # A computer usually takes .1 only in a network that it has made itself.
                is_own_network = ip.packed[-1] == 1 or each.network_prefix == 32
                rank = is_virtual, is_own_network, not ip.is_private
                ranked.append((rank, Interface(str(ip), each.nice_name)))
    return [interface for _, interface in sorted(ranked, key=lambda pair: pair[0])]
