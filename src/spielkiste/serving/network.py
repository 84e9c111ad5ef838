"""Finds this computer's addresses on the home network, and listens on one. Nothing is ever sent out to find them."""

import errno
import ipaddress
import socket
from collections.abc import Iterable
from contextlib import suppress
from typing import NamedTuple

import psutil

from spielkiste.locale import _
from spielkiste.storage.text import excerpt

HOST_VARIABLE = "SPIELKISTE_HOST"
SPARE_PORTS = 4  # after a port that is taken, so that the next start is likely to get the same one again

# In the order in which home routers favour them.
_HOME_NETWORKS = [ipaddress.ip_network(network) for network in ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")]
_HOME_NETMASK = "255.255.255.0"
_PACKET_SIZES_AT_HOME = range(1480, 1501)  # a tunnel's packets are smaller to fit into these, or far larger


class NetworkError(Exception):
    """Its text tells the player what to do."""


class Adapter(NamedTuple):
    address: str
    netmask: str = _HOME_NETMASK
    is_up: bool = True
    packet_size: int = 1500


def adapters() -> list[Adapter]:
    links = psutil.net_if_stats()
    found = []
    for name, addresses in psutil.net_if_addrs().items():
        for each in addresses:
            if each.family == socket.AF_INET and name in links:
                found.append(Adapter(each.address, each.netmask or "", links[name].isup, links[name].mtu))
    return found


def home_addresses(adapters: Iterable[Adapter], chosen: str | None = None) -> list[str]:
    """The likeliest first. That is the one which the player has `chosen`, if its link is up. Raises NetworkError."""
    private = [adapter for adapter in adapters if _rank_of_network(adapter) is not None]
    if not any(adapter.is_up for adapter in private):
        raise NetworkError(
            _("This computer is in no home network. Connect it to the same Wi-Fi as the others, or to a hotspot.")
        )
    private.sort(key=lambda adapter: _doubts_about(adapter, chosen))
    return list(dict.fromkeys(adapter.address for adapter in private))


def _rank_of_network(adapter: Adapter) -> int | None:
    address = ipaddress.ip_address(adapter.address)
    return next((rank for rank, network in enumerate(_HOME_NETWORKS) if address in network), None)


def _doubts_about(adapter: Adapter, chosen: str | None) -> tuple[int, ...]:
    """The weightiest first."""
    is_a_tunnel = adapter.packet_size not in _PACKET_SIZES_AT_HOME
    is_its_own_router = adapter.address.endswith(".1")  # as for containers and virtual machines
    return (
        not adapter.is_up,
        adapter.address != chosen,
        is_a_tunnel,
        is_its_own_router,
        adapter.netmask != _HOME_NETMASK,
        _rank_of_network(adapter) or 0,
    )


def checked(host: str) -> str:
    """An address as somebody has typed it. Raises NetworkError."""
    with suppress(ValueError):
        address = ipaddress.IPv4Address("127.0.0.1" if host == "localhost" else host)
        if not (address.is_unspecified or address.is_multicast):
            return str(address)
    raise NetworkError(_("“{host}” is not one address such as 192.168.1.20.").format(host=excerpt(host)))


def listen(host: str, port: int) -> socket.socket:
    """Port 0 is any free one. Raises NetworkError."""
    try:
        listener = socket.create_server((host, port))
    except OSError as error:
        if error.errno in (errno.EADDRINUSE, errno.EACCES):
            message = _("Port {port} is taken or not allowed. Choose another with --port, or leave that out.")
        else:
            message = _("{host} is not an address of this computer.")
        raise NetworkError(message.format(host=host, port=port)) from error
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)  # or a short answer would wait 40 ms
    return listener


def listen_near(host: str, port: int) -> socket.socket:
    """On that port if it is free, or else on another. Raises NetworkError."""
    for candidate in range(port, min(port + SPARE_PORTS, 65535) + 1):
        with suppress(NetworkError):
            return listen(host, candidate)
    return listen(host, 0)
