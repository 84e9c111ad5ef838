"""The choice of an address, on made-up lists of adapters."""

import pytest

from spielkiste.serving import network
from spielkiste.serving.network import Adapter, NetworkError, home_addresses

LOOPBACK = Adapter("127.0.0.1", "255.0.0.0", packet_size=65536)
HOME = Adapter("10.0.0.7")
OTHERS = {
    "an unplugged cable": Adapter("192.168.1.9", is_up=False),
    "NordLynx": Adapter("10.5.0.2", "255.255.0.0", packet_size=1420),
    "Wintun": Adapter("10.8.0.6", packet_size=65535),
    "Docker": Adapter("172.17.0.1", "255.255.0.0"),
    "VirtualBox": Adapter("192.168.56.1"),
    "Hyper-V's default switch": Adapter("192.168.96.17", "255.255.240.0"),
}


@pytest.mark.parametrize("other", OTHERS)
def test_the_home_comes_first_and_the_other_can_still_be_stepped_to(other):
    assert home_addresses([LOOPBACK, OTHERS[other], HOME]) == [HOME.address, OTHERS[other].address]


def test_windows_own_hotspot_is_a_home():
    assert home_addresses([LOOPBACK, Adapter("192.168.137.1")]) == ["192.168.137.1"]


def test_the_players_choice_counts_while_its_link_is_up():
    adapters = [HOME, *OTHERS.values()]
    assert home_addresses(adapters, chosen="10.8.0.6")[0] == "10.8.0.6"
    assert home_addresses(adapters, chosen="192.168.1.9")[0] == HOME.address


def test_a_public_address_or_a_dead_link_is_no_home():
    with pytest.raises(NetworkError, match="no home network"):
        home_addresses([LOOPBACK, Adapter("203.0.113.5"), OTHERS["an unplugged cable"]])


def test_this_computers_adapters_can_be_listed():
    assert "127.0.0.1" in [adapter.address for adapter in network.adapters() if adapter.is_up]
