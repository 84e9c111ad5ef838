"""Finds this computer's address on the home network, and listens there. Nothing is ever sent out to find it."""

import errno
import ipaddress
import os
import re
import socket
from collections.abc import Iterable
from contextlib import suppress

import ifaddr

from spielkiste.locale import _
from spielkiste.storage.text import excerpt

HOST_VARIABLE = "SPIELKISTE_HOST"
USUAL_PORT = 8642

# In the order in which home routers favour them.
_HOME_NETWORKS = [ipaddress.ip_network(network) for network in ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")]
# The names of adapters for containers, virtual machines and VPNs. No phone is in their networks.
_VIRTUAL_ADAPTER = re.compile(
    r"^(docker|veth|br-|virbr|vmnet|vboxnet|lxc|lxd|cni|tun|tap|utun|ppp|wg|zt|bridge)|virtual|vmware|vpn|wireguard|"
    r"tailscale|zerotier|hyper-v",
    re.IGNORECASE,
)


class NetworkError(Exception):
    """Its text tells the player what to do."""


def home_address(adapters: Iterable[ifaddr.Adapter]) -> str:
    """Raises NetworkError."""
    real = [adapter for adapter in adapters if not _VIRTUAL_ADAPTER.search(adapter.nice_name)]
    addresses = [ip.ip for adapter in real for ip in adapter.ips if isinstance(ip.ip, str)]
    for network in _HOME_NETWORKS:
        for address in addresses:
            if ipaddress.ip_address(address) in network:
                return address
    raise NetworkError(
        _("This computer is in no home network. Connect it to the same Wi-Fi as the phones, or to a phone's hotspot.")
    )


def listen(host: str | None, port: int | None, familiar_port: int | None = None) -> socket.socket:
    """Listens on `port`. If that is None or 0, it takes a free one, the familiar one first. Raises NetworkError."""
    host = _checked(host or os.environ.get(HOST_VARIABLE) or home_address(ifaddr.get_adapters()))
    preferred = familiar_port
    if preferred is None and port is None:
        preferred = USUAL_PORT
    try:
        if preferred and not port:
            with suppress(OSError):
                return _bound(host, preferred)
        return _bound(host, port or 0)
    except OSError as error:
        if error.errno in (errno.EADDRINUSE, errno.EACCES):
            message = _("Port {port} is taken or not allowed. Choose another with --port, or leave that out.")
        else:
            message = _("{host} is not an address of this computer.")
        raise NetworkError(message.format(host=host, port=port)) from error


def _checked(host: str) -> str:
    with suppress(ValueError):
        address = ipaddress.IPv4Address("127.0.0.1" if host == "localhost" else host)
        if not (address.is_unspecified or address.is_multicast):
            return str(address)
    raise NetworkError(_("“{host}” is not one address such as 192.168.1.20.").format(host=excerpt(host)))


def _bound(host: str, port: int) -> socket.socket:
    listener = socket.create_server((host, port))
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)  # or a short answer would wait 40 ms
    return listener
