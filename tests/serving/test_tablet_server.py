"""The server for tablets, spoken to without a browser."""

import json

import pytest

from spielkiste.launcher import tablets
from spielkiste.serving import network, server
from spielkiste.serving.notes import open_notes
from spielkiste.storage.sharing.messages import LARGEST_CALL
from tools.phones import BarePhone, Served

EMPTY_CALL = {"tablet": "0" * 16, "last_restore": "", "parcel": {}, "has": {}, "holds_back": []}


@pytest.fixture
def site(tmp_path, monkeypatch):
    folder = tmp_path / "site"
    (folder / "files").mkdir(parents=True)
    (folder / "index.html").write_text('<meta name="computer" content="">')
    (folder / "files/tune-1.mp3").write_bytes(b"1234")
    (tmp_path / "private.txt").write_text("not for tablets")
    monkeypatch.setenv(tablets.SITE_VARIABLE, str(folder))
    monkeypatch.setattr(tablets, "USUAL_PORT", 0)  # other tests take the usual one meanwhile
    return folder


def test_a_bookmark_works_after_a_restart_until_the_secret_is_renewed(site, spielkiste):
    spielkiste("players", "add", "Mia")
    with Served("--port", 0, what="web") as first:
        page = BarePhone(first.url).request("GET", "").content
    with Served(what="web") as second:
        answer = BarePhone(first.url).request("POST", "family", json.dumps(EMPTY_CALL))
        names = [delivery["name"].rpartition("/")[2] for delivery in json.loads(answer.content)["deliveries"]]
        assert (second.url, names) == (first.url, ["player.json"])
    with Served("--new-secret", what="web") as third:
        assert BarePhone(first.url).request("GET", "").status == 404
        assert BarePhone(third.url).request("GET", "").content == page != (site / "index.html").read_bytes()


def test_without_a_site_it_says_how_to_get_one_and_serves_no_other_folder(site, spielkiste):
    done = spielkiste("web", "--host", "127.0.0.1", "--site", site.parent)
    assert (done.returncode, done.stdout, "python run.py web" in done.stderr) == (1, "", True)


@pytest.mark.parametrize(
    ("path", "body", "headers", "status"),
    [
        ("files/tune-1.mp3", None, {"Range": "bytes=0-1"}, 206),
        ("/", None, {}, 404),
        ("/wrong-secret/family", json.dumps(EMPTY_CALL), {}, 404),
        ("..%2Fprivate.txt", None, {}, 404),
        ("", None, {"Host": "elsewhere.invalid"}, 403),
        ("family", json.dumps(EMPTY_CALL), {"Origin": "http://elsewhere.invalid"}, 403),
        ("family", "{}", {}, 400),
        ("family", "{}", {"Content-Length": str(LARGEST_CALL + 1)}, 413),
    ],
    ids=lambda value: str(value)[:20],
)
def test_the_guards(site, path, body, headers, status):
    running = tablets.open_to_tablets(site, server.Place("127.0.0.1", 0), pytest.fail)
    try:
        assert BarePhone(running.url).request("POST" if body else "GET", path, body, **headers).status == status
    finally:
        running.stop()


def test_the_launcher_serves_while_it_plays_and_only_until_it_is_turned_off(site, driver):
    driver.draws = False
    driver.click("Play on a tablet")
    old = BarePhone(driver.scene.server.url)
    driver.click("renew", "yes")
    tablet = BarePhone(driver.scene.server.url)
    driver.click("Leave it on", "kniffel")
    assert (old.request("GET", "").status, tablet.request("GET", "").status) == (404, 200)
    driver.app.return_to(driver.app.scenes[0])
    driver.click("Tablets can play", "stop")
    with pytest.raises(ConnectionError):
        tablet.request("GET", "")
    assert driver.scene.widget("tablets").label == "Play on a tablet"


def test_the_player_steps_through_the_addresses_and_the_choice_is_remembered(site, driver, monkeypatch):
    """Whichever made-up address is asked for, the socket is on 127.0.0.1."""
    listen, asked = network.listen, []

    def listen_here(host, port):
        if host == "192.168.2.9":
            raise network.NetworkError("it has been unplugged")
        asked.append(host)
        return listen("127.0.0.1", 0)

    monkeypatch.delenv(network.HOST_VARIABLE)
    monkeypatch.setattr(network, "listen", listen_here)
    monkeypatch.setattr(network, "adapters", lambda: [network.Adapter(f"192.168.{part}.9") for part in (1, 2, 3)])
    driver.click("Play on a tablet", "address")
    assert (asked, driver.scene.widget("address").label) == (
        ["192.168.1.9", "192.168.3.9"],
        "Try another address (3/3)",
    )
    assert driver.scene.server.url.startswith("http://192.168.3.9:")
    driver.click("stop")
    assert open_notes(pytest.fail).value.address == "192.168.3.9"
