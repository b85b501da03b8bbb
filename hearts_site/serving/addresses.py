"""The addresses at which a server can be reached."""

import socket
from ipaddress import IPv4Address

# Containers, virtual machines and VPNs have addresses that a phone in the same room cannot reach.
_VIRTUAL_INTERFACES = (
    *("br-", "bridge", "docker", "lxc", "lxd", "podman", "tailscale", "tap", "tun", "utun"),
    *("vbox", "veth", "virbr", "vmnet", "wg", "zt"),
)


def origin(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def lan_addresses() -> list[str]:
    """This machine's IPv4 addresses, the likeliest home network first. Sends no packets."""
    import psutil  # noqa: PLC0415 (a server behind a proxy never needs it)

    up = {name for name, stats in psutil.net_if_stats().items() if stats.isup}
    return rank(
        [
            (interface, IPv4Address(entry.address))
            for interface, entries in psutil.net_if_addrs().items()
            for entry in entries
            if interface in up and entry.family == socket.AF_INET
        ]
    )


def rank(interfaces: list[tuple[str, IPv4Address]]) -> list[str]:
    def unlikeliness(entry: tuple[str, IPv4Address]) -> tuple[bool, ...]:
        interface, address = entry
        return (
            address.is_link_local,
            interface.lower().startswith(_VIRTUAL_INTERFACES),
            not address.is_private,
            not str(address).startswith("192.168."),
        )

    ranked = sorted(interfaces, key=unlikeliness)
    return [str(address) for _, address in ranked if not address.is_loopback]
