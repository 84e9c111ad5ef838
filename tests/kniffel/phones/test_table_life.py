"""What people do at a table in one evening."""

import pytest

from spielkiste.kniffel.phones.table import STALLED_SECONDS
from spielkiste.kniffel.phones.visitors import SILENT_SECONDS
from spielkiste.kniffel.play.wishes import Throw, Write
from spielkiste.kniffel.rules.boxes import UPPER


def names_in(view):
    return [player["name"] for player in view["players"]]


def fall_silent(room, phone):
    phone.is_awake = False
    room.wait(SILENT_SECONDS)


def test_a_late_comer_watches_queues_and_is_in_the_rematch(room):
    mia, _ben = room.begin("Mia", "Ben")
    oma = room.come()
    oma.press("watch")
    assert (oma.view["screen"], oma.view["isMine"]) == ("turn", False)
    oma.send({"do": "join", "name": "Oma"})
    room.play_to_the_end()
    assert mia.look()["note"] == "Waiting for a seat: Oma"
    mia.press("rematch")
    assert names_in(mia.view) == ["Mia", "Ben", "Oma"]


def test_a_late_comer_waits_until_the_evening_is_decided(room):
    mia, _ben = room.begin("Mia", "Ben", best_of=3)
    room.come("Oma")
    room.play_to_the_end()
    mia.press("rematch")
    assert (names_in(mia.view), mia.view["note"]) == (["Ben", "Mia"], "Waiting for a seat: Oma")


def test_a_computer_makes_room_for_a_person_and_a_seventh_person_gets_the_first_free_seat(room):
    first = room.come("A")
    first.press("computer")
    others = [room.come(name) for name in "BCDEFG"]
    assert names_in(first.look()) == list("ABCDEF")
    others[0].press("remove")
    assert names_in(first.look()) == list("ACDEFG")


def test_one_players_rematch_leaves_the_result_on_the_other_phones(room):
    mia, ben = room.begin("Mia", "Ben")
    room.play_to_the_end()
    result = ben.look()["cards"]
    mia.press("rematch")
    assert (ben.look()["cards"], ben.view["note"]) == (result, "The next game has begun. It is your turn!")
    ben.press("goon")
    assert ben.view["isMine"]


def test_any_player_gathers_again_and_the_host_chooses_other_rules(room):
    mia, ben = room.begin("Mia", "Ben")
    room.play_to_the_end()
    ben.press("gather")
    assert (ben.view["hostLine"], ben.offered("start")) == ("Mia is the host.", None)
    mia.press("goon")
    mia.press("rules", rules="d8")
    mia.press("start")
    assert ben.look()["sides"] == 8


def test_a_game_that_is_given_up_does_not_come_back(room):
    mia, _ben = room.begin("Mia", "Ben")
    mia.press("giveup")
    room.restart()
    assert room.table.match is None


def test_a_lone_player_with_a_new_phone_gets_her_seat_and_is_still_the_host(room):
    (old,) = room.begin("Mia")
    new = room.come("mia")
    assert "another phone" in new.refusal
    fall_silent(room, old)
    new.press("claim", name="Mia")
    assert (new.view["isMine"], new.view["hostLine"]) == (True, "You are the host.")
    assert (old.move("roll", held=[]), old.view["note"].startswith("Mia is on another phone now.")) == (False, True)


def test_a_seat_can_be_handed_to_another_phone_at_once(room):
    old, _ben = room.begin("Mia", "Ben")
    old.press("release")
    assert room.come("Mia").view["isMine"]


def test_the_host_stays_through_a_sleep_and_a_restart_whoever_looks_first(room):
    mia, ben = room.begin("Mia", "Ben")
    fall_silent(room, mia)
    assert ben.look()["hostLine"] == "Mia is the host."
    ben.press("lead")
    room.restart()
    assert mia.look()["hostLine"] == "Ben is the host."


def test_a_player_who_walks_off_with_the_page_open_is_played_for_for_one_turn(room):
    mia, ben = room.begin("Mia", "Ben")
    assert ben.offered("playfor") is None
    room.wait(STALLED_SECONDS + 1)
    ben.press("playfor", name="Mia")
    assert (mia.move("roll", held=[]), mia.view["whose"]) == (False, "Ben plays for Mia")
    ben.take_turn()
    ben.take_turn()
    assert (ben.move("roll", held=[]), mia.move("roll", held=[])) == (False, True)


def test_whoever_comes_back_takes_their_turn_back(room):
    mia, ben = room.begin("Mia", "Ben")
    fall_silent(room, mia)
    ben.press("playfor")
    mia.press("claim")
    assert (ben.move("roll", held=[]), mia.move("roll", held=[])) == (False, True)


@pytest.mark.parametrize("comes_back", [False, True])
def test_what_a_computer_has_played_is_no_unaided_high_score(room, comes_back):
    mia, _ben = room.begin("Mia", "Ben")
    mia.press("replace", name="Mia")
    room.let_computers_play()
    if comes_back:
        mia.press("claim")
    room.play_to_the_end()
    results = {result.name: result.coached for result in room.table.games.highscores.results}
    assert results == ({"Mia": True, "Ben": False} if comes_back else {"Ben": False})


@pytest.mark.parametrize("leaver", range(3))
def test_going_on_without_somebody_keeps_the_others_pads_wins_and_order_also_after_a_restart(room, leaver):
    phones = room.begin("Mia", "Ben", "Oma", best_of=5)
    room.play_to_the_end()
    match = room.table.games.rematch(room.table.match)
    room.table.sit_down(match)
    for turn in range(4):
        match.want(match.game.seat, Throw())
        match.want(match.game.seat, Write(UPPER[turn // 3]))
    name = match.players[leaver].name
    before = list(zip(match.players, match.game.cards, match.tally(), strict=True))
    phones[0].press("goonwithout", name=name)
    room.restart()
    match = room.table.match
    del before[leaver]
    assert list(zip(match.players, match.game.cards, match.tally(), strict=True)) == before
    assert match.player.name == ("Mia" if name == "Oma" else "Oma")


def test_whoever_leaves_after_a_game_is_not_in_the_next(room):
    mia, ben, _oma = room.begin("Mia", "Ben", "Oma", best_of=3)
    room.play_to_the_end()
    mia.press("remove")
    ben.press("rematch")
    assert (names_in(ben.view), ben.view["hostLine"]) == (["Ben", "Oma"], "You are the host.")


def test_a_tie_crowns_both_and_a_bonus_is_announced(room, monkeypatch):
    mia, ben = room.come("Mia"), room.come("Ben")
    mia.press("start")
    match = room.table.match
    monkeypatch.setattr(match, "_next_faces", lambda: [min(match.game.round, 6)] * 5)
    for phone in [mia, ben] * 5:
        phone.take_turn()
    assert ben.view["news"] == "Ben writes 25 for Fives. Ben earns the bonus."
    assert ben.view["party"] == {"title": "Bonus!", "line": "+35"}
    room.play_to_the_end()
    assert mia.look()["crowned"] == [0, 1]


def test_whoever_has_played_a_turn_for_another_can_take_its_box_back(room):
    mia, ben = room.begin("Mia", "Ben")
    fall_silent(room, mia)
    ben.press("playfor")
    ben.take_turn()
    assert (mia.move("undo"), ben.move("undo"), ben.view["whose"]) == (False, True, "You play for Mia")


def test_an_evening_that_only_one_player_has_not_left_makes_way_for_the_queue(room):
    mia, _ben = room.begin("Mia", "Ben", best_of=3)
    oma = room.come("Oma")
    room.play_to_the_end()
    assert (oma.offered("rematch"), oma.view["note"]) == (None, "You join when this evening is decided.")
    mia.press("remove")
    oma.press("rematch")
    assert (names_in(oma.view), room.table.games.last.waiting) == (["Ben", "Oma"], [])


def test_a_guest_keeps_their_face_when_others_leave(room):
    mia, ben = room.come("Mia"), room.come("Ben")
    face = ben.view["players"][1]["picture"]
    mia.press("remove")
    ben.press("start")
    assert ben.view["players"][0]["picture"] == face
