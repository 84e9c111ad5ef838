"""The table for phones, spoken to without a browser."""

import json
import socket
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import pytest

from spielkiste.kniffel.phones.host import Host
from spielkiste.kniffel.phones.routes import ALLOWANCE
from spielkiste.kniffel.play.gathering import Gathering
from spielkiste.kniffel.play.players import Player
from spielkiste.kniffel.play.saved_games import SavedGames
from spielkiste.kniffel.play.wishes import Throw, Write
from spielkiste.kniffel.screens.routes import Routes
from spielkiste.serving import guards
from spielkiste.serving.server import Place
from spielkiste.storage.family import Family
from tools.gallery.kniffel import play_turn
from tools.phones import BarePhone


@pytest.fixture
def host():
    host, closed = Host(SavedGames(Family(pytest.fail), seed=1), None, Place(port=0)), threading.Event()

    def work():
        while not closed.is_set():
            host.work(0.01)

    with ThreadPoolExecutor() as pool:
        working = pool.submit(work)
        yield host
        closed.set()
        working.result()
    host.server.stop()


@pytest.fixture
def phones(host):
    mia, opa = BarePhone(host.server.url), BarePhone(host.server.url)
    mia.say("join", name="Mia")
    opa.say("join", name="Opa")
    mia.say("start")
    return mia, opa


def test_a_move_counts_once_and_only_from_the_phone_whose_turn_it_is(host, phones):
    mia, opa = phones
    step = mia.view["step"]
    for phone in (opa, BarePhone(host.server.url), mia, mia):
        phone.say("roll", step=step, held=[])
    opa.move("write", box="chance")
    game = host.table.match.game
    assert (game.rolls_left, game.turns) == (2, 0)


def test_a_phone_is_told_in_its_language_why_a_name_will_not_do(host):
    BarePhone(host.server.url).say("join", name="Mia")
    answer = BarePhone(host.server.url).request(
        "POST", "table", '{"do": "join", "name": "MIA"}', **{"Accept-Language": "de-AT"}
    )
    view = json.loads(answer.content)
    assert (view["language"], view["screen"], "anderen Handy" in view["refused"]) == ("de", "join", True)


@pytest.mark.parametrize(
    ("path", "body", "headers", "status"),
    [
        ("", None, {}, 200),
        ("/", None, {}, 404),
        ("/wrong-secret/", None, {}, 404),
        ("..%2Froutes.py", None, {}, 404),
        ("", None, {"Host": "elsewhere.invalid"}, 403),
        ("table", '{"do": "look"}', {"Origin": "http://elsewhere.invalid"}, 403),
        ("table", " " * (ALLOWANCE.largest_body + 1), {}, 413),
        ("table", '{"do": "hold", "step": "", "held": [9]}', {}, 400),
        ("table", '{"do": "look"}', {"X-Phone": "short"}, 400),
    ],
    ids=lambda value: str(value)[:20],
)
def test_the_guards(host, path, body, headers, status):
    response = BarePhone(host.server.url).request("POST" if body else "GET", path, body, **headers)
    assert response.status == status
    assert response.headers["Content-Security-Policy"].startswith("default-src 'none'")


def test_too_many_requests_are_refused(host, monkeypatch):
    monkeypatch.setattr(guards, "REQUESTS_A_SECOND", 0.001)
    monkeypatch.setattr(guards, "REQUESTS_AT_ONCE", 3.5)
    assert [BarePhone(host.server.url).request("GET", "").status for _request in range(5)] == [200, 200, 200, 429, 429]


def test_too_many_connections_are_closed(host):
    phone = BarePhone(host.server.url)
    with ExitStack() as idle:
        for _connection in range(guards.MOST_FROM_ONE_ADDRESS):
            idle.enter_context(socket.create_connection(("127.0.0.1", phone.url.port)))
        with pytest.raises(ConnectionError):
            phone.request("GET", "")


def test_a_sound_comes_in_pieces_as_safari_wants_it(host):
    response = BarePhone(host.server.url).request("GET", "sounds/roll-0.mp3", Range="bytes=0-1")
    assert (response.status, response.headers["Content-Type"], len(response.content)) == (206, "audio/mpeg", 2)


def test_a_taken_port_is_named(host, spielkiste):
    port = host.table.access.port
    done = spielkiste("kniffel", "serve", "--host", "127.0.0.1", "--port", port)
    assert (done.returncode, f"Port {port} is taken" in done.stderr) == (1, True)


@pytest.fixture
def at_the_window(driver, monkeypatch):
    """Mia plays on a phone, and Opa at the keyboard."""
    monkeypatch.setattr("spielkiste.kniffel.phones.host.USUAL_PORT", 0)  # other tests take the usual one meanwhile

    def say(do, **details):
        with ThreadPoolExecutor() as pool:
            waiting = pool.submit(phone.move if do in ("roll", "write") else phone.say, do, **details)
            while not waiting.done():
                driver.wait(1)
        return waiting.result()

    driver.draws = False
    routes = driver.open(Routes)
    routes.invite_phones(Gathering([Player("Mia"), Player("Opa")]))
    phone = BarePhone(routes.phones.server.url)
    say("join", name="Mia")
    driver.click("Start game")
    yield routes, say
    routes.show_menu()
    with pytest.raises(ConnectionError):
        phone.say("look")


def test_the_window_plays_for_a_phone_only_when_asked_and_for_one_turn(driver, at_the_window):
    _routes, say = at_the_window
    match = driver.scene.match
    driver.keys("Space")
    assert match.game.dice == ()
    driver.click("go-on", "here")
    driver.wait(1)
    assert say("roll", held=[])["dice"] == []
    play_turn(driver)
    play_turn(driver)
    view = say("roll", held=[])
    driver.wait(100)
    assert (match.game.round, driver.scene.dice.faces) == (2, tuple(view["dice"]))


def test_computers_play_on_behind_the_windows_menu(driver, at_the_window):
    _routes, say = at_the_window
    driver.click("go-on", "computer")
    match = driver.scene.match
    driver.click("menu", "code")
    driver.wait(1000)
    assert (match.game.turns, driver.screen, say("claim", name="Mia")["offers"][0]["request"]["do"]) == (
        1,
        "CodeDialog",
        "replace",
    )


def test_the_window_gives_a_game_up_and_gathers_the_same_phones_for_another(driver, at_the_window):
    routes, say = at_the_window
    driver.click("menu", "gather", "yes")
    assert (driver.screen, say("look")["screen"], routes.games.can_resume) == ("Lobby", "lobby", False)
    driver.pick("rules", 0.99)
    driver.click("Start game")
    assert (driver.scene.match.game.rules.name, say("look")["isMine"]) == ("kids", True)


def test_a_player_at_the_keyboard_comes_back_from_a_computer_through_the_menu(driver, at_the_window):
    routes, _say = at_the_window
    routes.phones.table.replace_by_computer("Opa")
    driver.click("menu", "Opa plays on here")
    assert (driver.screen, driver.scene.match.players[1]) == ("Table", Player("Opa"))


def test_a_phones_rematch_leaves_the_windows_review_open(driver, at_the_window):
    routes, say = at_the_window
    match = driver.scene.match
    while not match.game.over:
        match.want(match.game.seat, Throw())
        match.want(match.game.seat, Write(match.game.card.open_boxes[0]))
    driver.wait(2)
    driver.click("review")
    assert (say("rematch")["screen"], driver.screen) == ("turn", "ReviewScreen")
    driver.click("back")
    assert driver.scene.match is routes.phones.table.match is not match
