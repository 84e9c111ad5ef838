import secrets

import msgspec
import pytest

from spielkiste.kniffel.phones import calls
from spielkiste.kniffel.phones.acting import act
from spielkiste.kniffel.phones.table import PhoneTable
from spielkiste.kniffel.phones.views import view_for
from spielkiste.kniffel.play.gathering import SeatError
from spielkiste.kniffel.play.saved_games import SavedGames
from spielkiste.kniffel.play.wishes import Throw, Write
from spielkiste.kniffel.rules.game import IllegalMoveError
from spielkiste.storage.access import Access
from spielkiste.storage.family import Family


class Phone:
    """It knows only what a page knows: the JSON of its last view."""

    def __init__(self, room):
        self.room = room
        self.secret = secrets.token_hex(16)
        self.is_awake = True
        self.refusal = None
        self.look()

    def look(self):
        self.room.table.hear(self.secret)
        self.room.table.settle()
        self.view = msgspec.json.decode(msgspec.json.encode(view_for(self.room.table, self.secret)))
        return self.view

    def send(self, request):
        """Returns whether the table has accepted it."""
        self.room.table.hear(self.secret)
        self.refusal = None
        try:
            act(self.room.table, self.secret, msgspec.convert(request, calls.AnyRequest))
        except (SeatError, IllegalMoveError) as error:
            self.refusal = str(error)
        self.look()
        return self.refusal is None

    def offered(self, do, **details):
        requests = [offer["request"] for offer in self.look()["offers"]]
        return next((request for request in requests if ({"do": do} | details).items() <= request.items()), None)

    def press(self, do, **details):
        assert self.send(self.offered(do, **details)), self.refusal

    def move(self, do, **details):
        return self.send({"do": do, "step": self.look()["step"], **details})

    def take_turn(self):
        assert self.look()["dice"] or self.move("roll", held=[])
        card = self.view["cards"][self.view["seat"]]
        assert self.move("write", box=next(box["id"] for box in card["upper"] + card["lower"] if box["points"] is None))


class Room:
    """A table with no window, as `serve` keeps it, on a clock of its own."""

    def __init__(self, seed=None):
        self.now = 0
        self.phones = []
        self._seed = seed
        self.restart()

    def restart(self, port=8642):
        games = SavedGames(Family(pytest.fail), self._seed)
        self.table = PhoneTable(games, Access("s" * 16, port), has_window=False, clock=lambda: self.now)
        if games.waiting_for_phones:
            self.table.resume(games.resume(games.waiting_for_phones))

    def come(self, name=None):
        phone = Phone(self)
        self.phones.append(phone)
        if name:
            phone.send({"do": "join", "name": name})
        return phone

    def begin(self, *names, best_of=1):
        phones = [self.come(name) for name in names]
        phones[0].press("rules", rules="kids")
        phones[0].press("length", best_of=best_of)
        phones[0].press("start")
        return phones

    def wait(self, seconds):
        self.table.settle()
        self.now += seconds
        for phone in self.phones:
            if phone.is_awake:
                self.table.hear(phone.secret)

    def let_computers_play(self):
        match = self.table.match
        while match and match.computer_is_playing:
            match.want(match.game.seat, Write(match.game.card.open_boxes[0]) if match.game.dice else Throw())
        self.table.settle()

    def play_to_the_end(self):
        while not self.table.match.game.over:
            next(phone for phone in self.phones if phone.is_awake and phone.look().get("isMine")).take_turn()
            self.let_computers_play()


@pytest.fixture
def new_room():
    return Room


@pytest.fixture
def room():
    return Room()
