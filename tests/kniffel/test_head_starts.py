import pytest

from spielkiste.kniffel.phones.game_views import game_view
from spielkiste.kniffel.phones.table import PhoneTable
from spielkiste.kniffel.play.coach.winning import advice_for, points_needed
from spielkiste.kniffel.play.evening import Evening, SavedGame, Terms
from spielkiste.kniffel.play.head_starts import RecentAverages
from spielkiste.kniffel.play.players import Player, seated
from spielkiste.kniffel.play.saved_games import SavedGames
from spielkiste.kniffel.play.wishes import Correct, Write
from spielkiste.kniffel.rules.boxes import Box
from spielkiste.kniffel.rules.card import Card
from spielkiste.kniffel.rules.game import Enter, Game
from spielkiste.kniffel.rules.rule_sets import RULE_SETS
from spielkiste.storage.access import Access
from spielkiste.storage.family import Family
from tools.gallery.kniffel import store_results

KIDS = RULE_SETS["kids"]


@pytest.fixture
def family():
    family = Family(pytest.fail)
    family.change(family.current, "Mama", "fox")
    family.add("Mia")
    return family


def begin(family, best_of=1):
    players = [Player("Mama"), Player("Mia", head_start=25)]
    return SavedGames(family).start(players, "kids", Terms(real_dice=True, best_of=best_of))


def finish(match):
    """Mama scores 63, and Mia 42."""
    while not match.game.over:
        box = match.game.card.open_boxes[0]
        dice = 3 if match.player.name == "Mama" else 2
        match.want(match.game.seat, Write(box, dice * (KIDS.boxes.index(box) + 1)))
    return match


def test_a_head_start_wins_game_and_evening_but_stays_out_of_the_results(family):
    begin(family, best_of=3)
    games = SavedGames(family)
    first = finish(games.resume())
    second = finish(games.rematch(first))
    assert (first.game.standings, second.game.standings) == ([63, 67], [67, 63])
    assert second.winners_of_the_evening() == ["Mia"]
    results = {(result.name, result.points, result.won) for result in games.highscores.results}
    assert results == {("Mama", 63, False), ("Mia", 42, True)}
    assert [player.head_start for player in games.last_players] == [0, 0]


def test_it_outlasts_a_correction_and_a_player_who_leaves(family):
    match = begin(family)
    match.want(0, Write(Box.ONES, 1))
    match.want(0, Correct(Box.ONES, Enter(Box.ONES, 2)))
    assert match.game.standings == [2, 25]
    assert match.without("Mama").game.standings == [25]


@pytest.mark.parametrize("points", [-5, 201])
def test_a_file_with_an_impossible_one_is_damaged(points):
    with pytest.raises(ValueError, match="head start"):
        Evening([Player("Mia", head_start=points)], games=[SavedGame("a")])


@pytest.mark.parametrize(("turns", "head_starts", "chance", "needed"), [
    (11, (0, 0), 1, 1), (11, (35, 0), 0, 36), (11, (35, 35), 1, 1), (10, (0, 35), 0, 36), (10, (30, 0), 1, -29),
])  # fmt: skip
def test_the_chances_of_the_last_round_know_of_it(turns, head_starts, chance, needed):
    only_sixes_open = Card(KIDS, dict.fromkeys(KIDS.boxes[:5], 0))
    first = only_sixes_open if turns == 10 else Card(KIDS, dict.fromkeys(KIDS.boxes, 0))
    game = Game(KIDS, (first, only_sixes_open), head_starts, turns, (6, 1, 1, 1, 1), 1)
    assert (advice_for(game)[0].chance, points_needed(game)) == (chance, needed)


@pytest.mark.parametrize(("mias", "suggested"), [
    ([100, 100], {}), ([90, 100, 110], {0: 0, 1: 75}), ([0] * 9 + [160] * 10, {0: 0, 1: 30}),
    ([198] * 3, {}), ([240] * 3, {0: 30, 1: 0}),
])  # fmt: skip
def test_three_quarters_of_the_recent_gap_are_suggested(family, mias, suggested):
    store_results(family, family.named("Mama"), "d6", [200] * 3)
    store_results(family, family.named("Mia"), "d6", mias)
    averages = RecentAverages(SavedGames(family).highscores)
    players = seated([Player("Mama"), Player("Mia"), Player("Opa")], family)
    assert (averages.suggestions(players, "d6"), averages.suggestions(players, "d8")) == (suggested, {})


def test_a_different_game_at_the_phone_table_begins_without(family):
    table = PhoneTable(SavedGames(family), Access("s" * 16, 8642), has_window=True)
    table.sit_down(finish(begin(family)))
    table.gather()
    assert [player.head_start for player in table.players] == [0, 0]


def test_phones_and_the_terminal_show_it(family, spielkiste):
    card = game_view(begin(family))["cards"][1]
    assert (card["total"], card["label"]) == (25, "Mia: 25 points, with a head start of 25")
    printed = spielkiste("kniffel", "play", "--terminal", typed="resume\n11111\n").stdout
    lines = [line.split() for line in printed.splitlines()]
    assert ["Head", "start", "0", "25"] in lines
    assert ["Total", "0", "25"] in lines
