"""The table for phones, spoken to without a browser."""

import json
import socket
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import ifaddr
import pytest

from spielkiste.kniffel.phones import guards, network, table
from spielkiste.kniffel.phones.host import Host
from spielkiste.kniffel.play.gathering import Gathering
from spielkiste.kniffel.play.players import Player
from spielkiste.kniffel.play.saved_games import SavedGames
from spielkiste.kniffel.screens.routes import Routes
from spielkiste.storage.family import Family
from tools.phones import BarePhone


@pytest.fixture
def host():
    host, closed = Host(SavedGames(Family(pytest.fail), seed=1), port=0), threading.Event()

    def work():
        while not closed.is_set():
            host.work(0.01)

    with ThreadPoolExecutor() as pool:
        working = pool.submit(work)
        yield host
        closed.set()
        working.result()
    host.close()


@pytest.fixture
def phones(host):
    mia, opa = BarePhone(host.url), BarePhone(host.url)
    mia.say("join", name="Mia")
    opa.say("join", name="Opa")
    mia.say("start")
    return mia, opa


def test_a_move_counts_once_and_only_from_the_phone_whose_turn_it_is(host, phones):
    mia, opa = phones
    step = mia.view["step"]
    for phone in (opa, BarePhone(host.url), mia, mia):
        phone.say("roll", step=step, held=[])
    opa.move("write", box="chance")
    game = host.table.match.game
    assert (game.rolls_left, game.turns) == (2, 0)


def test_the_host_takes_over_a_seat_only_when_its_phone_is_gone(host, phones, monkeypatch):
    mia, _opa = phones
    mia.move("roll", held=[])
    mia.move("write", box="chance")
    assert not mia.move("takeover")["isMine"]
    monkeypatch.setattr(table.PhoneTable, "is_present", lambda _table, player: player.name == "Mia")
    assert mia.move("takeover")["isMine"]
    assert BarePhone(host.url).say("claim", name="Opa")["isMine"]


def test_a_phone_is_told_in_its_language_why_a_name_will_not_do(host):
    BarePhone(host.url).say("join", name="Mia")
    answer = BarePhone(host.url).request(
        "POST", "table", '{"do": "join", "name": "MIA"}', **{"Accept-Language": "de-AT"}
    )
    view = json.loads(answer.content)
    assert (view["language"], view["screen"], "Name" in view["refused"]) == ("de", "join", True)


@pytest.mark.parametrize(
    ("path", "body", "headers", "status"),
    [
        ("", None, {}, 200),
        ("/", None, {}, 404),
        ("/wrong-secret/", None, {}, 404),
        ("..%2Fserver.py", None, {}, 404),
        ("", None, {"Host": "elsewhere.invalid"}, 403),
        ("table", '{"do": "look"}', {"Origin": "http://elsewhere.invalid"}, 403),
        ("table", " " * (guards.LARGEST_BODY + 1), {}, 413),
        ("table", '{"do": "hold", "step": "", "held": [9]}', {}, 400),
        ("table", '{"do": "look"}', {"X-Phone": "short"}, 400),
    ],
    ids=lambda value: str(value)[:20],
)
def test_the_guards(host, path, body, headers, status):
    response = BarePhone(host.url).request("POST" if body else "GET", path, body, **headers)
    assert response.status == status
    assert response.headers["Content-Security-Policy"].startswith("default-src 'none'")


def test_too_many_requests_are_refused(host, monkeypatch):
    monkeypatch.setattr(guards, "REQUESTS_A_SECOND", 0.001)
    monkeypatch.setattr(guards, "REQUESTS_AT_ONCE", 3.5)
    assert [BarePhone(host.url).request("GET", "").status for _request in range(5)] == [200, 200, 200, 429, 429]


def test_too_many_connections_are_closed(host):
    phone = BarePhone(host.url)
    with ExitStack() as idle:
        for _connection in range(guards.MOST_FROM_ONE_ADDRESS):
            idle.enter_context(socket.create_connection(("127.0.0.1", phone.url.port)))
        with pytest.raises(ConnectionError):
            phone.request("GET", "")


def adapter(name, address):
    return ifaddr.Adapter(name, name, [ifaddr.IP(address, 24, name)])


def test_the_home_network_is_chosen_from_the_adapters():
    others = [adapter("lo", "127.0.0.1"), adapter("docker0", "172.17.0.1"), adapter("VirtualBox Host", "192.168.56.1")]
    assert (
        network.home_address([*others, adapter("eth0", "10.0.0.7"), adapter("wlan0", "192.168.1.9")]) == "192.168.1.9"
    )
    with pytest.raises(network.NetworkError, match="no home network"):
        network.home_address(others)


def test_a_taken_port_is_named(host, spielkiste):
    port = host.table.access.port
    done = spielkiste("kniffel", "serve", "--host", "127.0.0.1", "--port", port)
    assert (done.returncode, f"Port {port} is taken" in done.stderr) == (1, True)


def test_a_phone_plays_beside_the_keyboard_and_the_table_closes_with_the_game(driver):
    def answered(request, *words, **details):
        with ThreadPoolExecutor() as pool:
            waiting = pool.submit(request, *words, **details)
            while not waiting.done():
                driver.wait(1)

    routes = driver.open(Routes)
    routes.invite_phones(Gathering([Player("Mia"), Player("Opa")]))
    phone = BarePhone(routes.phones.url)
    answered(phone.say, "join", name="Mia")
    driver.click("Start game")
    driver.keys("Space")
    assert driver.scene.match.game.dice == ()
    answered(phone.move, "roll", held=[])
    driver.wait(100)
    assert driver.scene.dice.faces == tuple(phone.view["dice"])
    routes.show_menu()
    with pytest.raises(ConnectionError):
        phone.say("look")
