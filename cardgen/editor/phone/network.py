"""This computer's addresses on a home or office network, read from its interfaces."""

import re
from ipaddress import IPv4Address, IPv4Network

import ifaddr

LOOPBACK = "127.0.0.1"
# The likeliest for a home's Wi-Fi comes first.
_PRIVATE = [IPv4Network(network) for network in ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")]
_VIRTUAL = re.compile(
    r"docker|^br-|^veth|virbr|vmnet|vmware|virtual|vbox|wsl|^u?tun|^tap|^wg|vpn|^bridge", re.IGNORECASE
)


def local_addresses() -> list[str]:
    """Return the likeliest first. Public addresses, tunnels and virtual machines' networks are never among them."""
    real = [adapter for adapter in ifaddr.get_adapters() if not _VIRTUAL.search(adapter.nice_name)]
    addresses = [IPv4Address(ip.ip) for adapter in real for ip in adapter.ips if isinstance(ip.ip, str)]
    return [str(address) for network in _PRIVATE for address in dict.fromkeys(addresses) if address in network]


def advice(addresses: list[str]) -> list[str]:
    if addresses[0].startswith(f"http://{LOOPBACK}:"):
        return ["This computer is on no local network, so no phone can reach it. Join a Wi-Fi network, and try again."]
    return [
        "This is plain HTTP, so use it only on a network that you trust. Anyone with the code can send to your tray.",
        "If a phone cannot connect: put it on this computer’s Wi-Fi, not a guest network or mobile data; turn off any"
        " VPN; and let Python through this computer’s firewall. A phone’s hotspot works too.",
    ]
