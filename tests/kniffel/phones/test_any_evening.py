"""Phones come, vanish and press whatever their page offers, also late and twice, and the computer is killed."""

import random
import shutil
from typing import get_args

from spielkiste.kniffel.phones.calls import AnyRequest
from spielkiste.kniffel.phones.table import STALLED_SECONDS
from spielkiste.kniffel.phones.visitors import SILENT_SECONDS

NAMES = ["Mia", "Ben", "Oma", "Opa"]
# In the order in which somebody who wants a game of their own would try them.
WAYS_ON = ("goon", "start", "gather", "giveup", "lead", "goonwithout")


class AnyEvening:
    """It keeps its own account of who owns which seat, from what the table has accepted."""

    def __init__(self, room, chance, accepted):
        self.chance = chance
        self.room = room
        self.accepted = accepted
        self.owners = {}  # by name
        self.stand_in = None  # a phone, and the turn for which it has asked
        self.silent_since = {}  # by phone

    @property
    def turn(self):
        match = self.room.table.match
        return match and (match.id, match.player.name, match.game.round)

    def wake(self, phone):
        phone.is_awake = True
        self.silent_since.pop(phone, None)

    def send(self, phone, request):
        self.wake(phone)
        match = self.room.table.match
        turn = self.turn
        game = match and match.game
        taken = [person.name for person in self.room.table.everybody]
        if not phone.send(request):
            assert (self.room.table.match, game) == (match, match and match.game)
            return
        self.accepted.add(request["do"])
        if "step" in request:
            seat = match.game.seat if request["do"] == "undo" else game.seat
            is_stood_in = self.stand_in and self.stand_in[1] == (self.turn if request["do"] == "undo" else turn)
            assert phone is (self.stand_in[0] if is_stood_in else self.owners[match.players[seat].name])
        self.note(phone, request, taken)

    def note(self, phone, request, taken):
        name = request.get("name")
        own_name = next((each for each, owner in self.owners.items() if owner is phone and each in taken), None)
        match request["do"]:
            case "join" | "claim":
                owner = self.owners.get(name) if name in taken else None
                assert owner in (None, phone) or self.room.now - self.silent_since[owner] >= SILENT_SECONDS
                self.owners[name] = phone
            case "release":
                self.owners = {name: owner for name, owner in self.owners.items() if owner is not phone}
            case "remove" | "goonwithout":
                self.owners.pop(name, None)
            case "playfor":
                self.stand_in = phone, self.turn
        seat = own_name if request["do"] == "release" else name
        is_handed_over = request["do"] in ("claim", "join", "replace", "release")
        is_undone = request["do"] == "undo" and self.stand_in and self.stand_in[1] != self.turn
        if self.stand_in and (is_undone or (is_handed_over and seat == self.stand_in[1][1])):
            self.stand_in = None
        if request["do"] == "goonwithout":
            self.stand_in = None

    def begin(self):
        count, best_of = self.chance.randint(1, 3), self.chance.choice([1, 3])
        self.owners = dict(zip(NAMES, self.room.begin(*NAMES[:count], best_of=best_of), strict=False))

    def come(self):
        name = self.chance.choice([None, *NAMES])
        phone = self.room.come()
        if name:
            self.send(phone, {"do": "join", "name": name})

    def choose(self):
        """Sometimes from a page that is behind, and sometimes twice."""
        chance = self.chance
        phone = chance.choice(self.room.phones)
        self.wake(phone)
        requests = [offer["request"] for offer in (phone.look() if chance.random() < 0.8 else phone.view)["offers"]]
        if requests:
            kind = chance.choice(sorted({request["do"] for request in requests}))
            request = chance.choice([request for request in requests if request["do"] == kind])
            for _press in range(chance.randint(1, 2)):
                self.send(phone, request)

    def move(self):
        self.everybody_tries_a_move_twice(self.chance.choice(["roll", "write", "undo"]), self.chance.random() < 0.8)

    def everybody_tries_a_move_twice(self, do, looks_first):
        match = self.room.table.match
        details = {"held": []} if do == "roll" else {}
        if do == "write":
            details = {"box": match.game.card.open_boxes[0] if match and not match.game.over else "ones"}
        awake = [phone for phone in self.room.phones if phone.is_awake]
        views = [phone.look() if looks_first else phone.view for phone in awake]
        requests = [{"do": do, "step": view["step"], **details} for view in views]
        moves = []
        for phone, request in [*zip(awake, requests, strict=True)] * 2:
            before = self.room.table.step
            self.send(phone, request)
            moves.append(self.room.table.step != before)
        assert sum(moves) <= 1

    def play(self):
        for _turn in range(self.chance.choice([1, 1, 50])):
            self.room.let_computers_play()
            step = self.room.table.step
            self.everybody_tries_a_move_twice("roll", looks_first=True)
            self.everybody_tries_a_move_twice("write", looks_first=True)
            if self.room.table.step == step:
                break

    def vanish(self):
        phone = self.chance.choice(self.room.phones)
        phone.is_awake = False
        self.silent_since.setdefault(phone, self.room.now)

    def wait(self):
        self.room.wait(self.chance.choice([5, SILENT_SECONDS, STALLED_SECONDS + 1]))

    def kill_the_computer(self):
        """At another port, a browser keeps another secret, so every phone is a new one."""
        match = self.room.table.match
        port = self.chance.choice([8642, 8643])
        is_moved = port != self.room.table.access.port
        self.room.restart(port)
        self.stand_in = None
        for phone in self.room.phones:
            phone.is_awake = phone.is_awake and not is_moved
            self.silent_since[phone] = -SILENT_SECONDS
        self.room.phones = [phone for phone in self.room.phones if not is_moved]
        self.room.come()
        if match and match.evening.is_unfinished:
            assert (self.room.table.match.game, self.room.table.players) == (match.game, match.players)

    def at_most_one_phone_may_move(self):
        awake = [phone for phone in self.room.phones if phone.is_awake]
        for phone in awake:
            self.wake(phone)
        assert len([phone for phone in awake if phone.look().get("isMine")]) <= 1

    def find_a_way_on(self):
        """From here, while all others do nothing, any phone starts a new game in which it has a seat."""
        phone = self.chance.choice(self.room.phones)
        phone.is_awake = True
        for _press in range(8):
            self.room.let_computers_play()
            if phone.look()["screen"] == "join" or phone.offered("watch"):
                assert phone.send({"do": "join", "name": "Last"})
            self.room.wait(STALLED_SECONDS + 1)
            request = next(filter(None, map(phone.offered, WAYS_ON)))
            assert phone.send(request)
            if request["do"] == "start":
                assert any(player["isMe"] for player in phone.view["players"])
                return
        raise AssertionError(f"a dead end at {phone.view['screen']}")


def test_there_is_always_a_way_on_and_no_move_for_the_wrong_player(new_room, home, without_locks):
    """The steps are drawn plainly, since hypothesis seldom gets as far as a rematch."""
    accepted = set()
    for seed in range(80):
        print(f"seed {seed}")
        shutil.rmtree(home, ignore_errors=True)
        chance = random.Random(seed)
        evening = AnyEvening(new_room(seed), chance, accepted)
        evening.begin()
        steps = (
            [evening.choose] * 6 + [evening.move, evening.play, evening.wait] * 3 + [evening.come, evening.vanish] * 2
        )
        for step in chance.choices([*steps, evening.kill_the_computer], k=chance.randint(1, 60)):
            step()
            evening.at_most_one_phone_may_move()
        evening.find_a_way_on()
    kinds = {kind.__struct_config__.tag for kind in get_args(AnyRequest)}
    assert kinds - accepted == {"look", "hold", "coach"}
