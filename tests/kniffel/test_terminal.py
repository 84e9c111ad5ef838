import os
import re
import signal
import subprocess
import sys

import pytest
from rich.cells import cell_len

from spielkiste.kniffel.play.coach.turn import options
from spielkiste.kniffel.play.saved_games import SavedGames
from spielkiste.kniffel.rules.boxes import Box
from spielkiste.kniffel.rules.card import Card
from spielkiste.kniffel.rules.game import Game, Roll
from spielkiste.kniffel.rules.rule_sets import RULE_SETS
from spielkiste.kniffel.terminal import answers, tables
from spielkiste.locale import set_language
from spielkiste.storage.family import Family

NAMES = ["Jörg", "Привет", "[bold]x", "{0}", 'a,b"c', "W" * 20]
PLAY = "kniffel", "play", "--terminal"


def test_six_players_play_a_whole_d8_game_in_80_columns(spielkiste):
    typed = ["1", "7", "6", NAMES[0], "JÖRG", *NAMES[1:], "8"]
    for box in range(1, 18):
        # The "j" confirms a zero; otherwise it is a bad answer, and the next question is asked again.
        three_rolls = ["", "1 3,5", "nonsense", "24", str(box), "j"]
        one_roll = ["", "", str(box), "j"]  # each roll prints the whole pad, which takes its time
        typed += (three_rolls if box in (1, 17) else one_roll) * 6
    done = spielkiste("--lang", "de", *PLAY, typed="\n".join([*typed, "1", "2", "4"]), NO_COLOR="1", COLUMNS="200")
    totals = re.findall(r"Gesamt((?: +\d+){6})", done.stdout)[-1].split()
    stored = spielkiste("kniffel", "scores", "--json").json
    assert {entry["name"]: (entry["points"], entry["rules"]) for entry in stored} == {
        name: (int(total), "d8") for name, total in zip(NAMES, totals, strict=True)
    }
    assert all(f"{name} ist dran" in done.stdout for name in NAMES)
    assert max(map(cell_len, done.stdout.splitlines())) <= 80
    assert (done.returncode, "\x1b" in done.stdout) == (0, False)


def test_the_end_of_input_leaves_cleanly_and_the_game_goes_on_later(spielkiste):
    assert spielkiste(*PLAY, typed="1\n1\nMia\n1\n\n").returncode == 0
    game = SavedGames(Family(pytest.fail)).resume().game
    resumed = spielkiste(*PLAY, typed="resume\n").stdout
    assert re.search(r"Dice\D+" + r"\D+".join(map(str, game.dice)), resumed)
    assert "2 rolls left" in resumed


@pytest.mark.skipif(os.name == "nt", reason="Windows sends Ctrl-C to the whole console")
def test_ctrl_c_leaves_cleanly():
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    restore = lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)  # noqa: E731
    with subprocess.Popen([sys.executable, "-m", "spielkiste", *PLAY], text=True, preexec_fn=restore, **pipes) as game:
        next(line for line in game.stdout if "Your choice" in line)
        game.send_signal(signal.SIGINT)
        assert (game.wait(30), game.stderr.read()) == (0, "")


@pytest.mark.parametrize(("answer", "left"), [("", 1), ("nein", 1), ("ja", 0), ("y", 0)])
def test_deleting_asks_first(spielkiste, home, answer, left):
    (home / "kniffel").mkdir(parents=True)
    result = '{"name": "A", "points": 9, "date": "2026-01-02", "rules": "d6"}'
    (home / "kniffel/highscores.json").write_text('{"version": 1, "results": [' + result + "]}")
    assert "02.01.2026" in spielkiste("--lang", "de", *PLAY, typed=f"2\n3\n{answer}\n4\n").stdout
    assert len(spielkiste("kniffel", "scores", "--json").json) == left


@pytest.mark.parametrize("text", ["1 3 5", "135", "1,3,5", "5, 3, 1"])
def test_positions_as_people_type_them(text):
    assert answers.positions(text) == {0, 2, 4}


@pytest.mark.parametrize(
    ("text", "box"),
    [
        ("3", "threes"),
        ("dreier", "threes"),
        ("dreierp", "three-of-a-kind"),
        ("GROSSE", "large-straight"),
        ("fuenf", "fives"),
        ("r2", "r2d2"),
        ("star w", "star-wars-day"),
        ("large", "large-straight"),
        ("vi", "four-of-a-kind"),
    ],
)
def test_boxes_as_people_type_them(text, box):
    set_language("de")
    assert answers.open_box(text, Card(RULE_SETS["d8"], {Box.FOURS: 4})) == box


@pytest.mark.parametrize("text", ["", "0", "18", "s", "4", "zzz", "²", "-1"])
def test_an_unclear_or_filled_box_is_asked_again(text):
    with pytest.raises(answers.BadAnswerError):
        answers.open_box(text, Card(RULE_SETS["d8"], {Box.FOURS: 4}))


def test_the_score_command_lists_every_box_and_refuses_wrong_dice(spielkiste):
    listed = spielkiste("kniffel", "score", "12248", "--rules", "d8", "--json").json
    assert (len(listed), listed["r2d2"], listed["twos"]) == (17, 42, 4)
    assert spielkiste("kniffel", "score", "12248").returncode == 2


def test_the_coach_a_computer_and_the_review_in_the_terminal(spielkiste):
    typed = ["1", "2", "Mia", "*3", "3"]
    for box in range(1, 14):
        typed += ["", "?", "", str(box), "y"]
    done = spielkiste(*PLAY, typed="\n".join([*typed, "1", "5", "4"]))
    assert all(
        words in done.stdout
        for words in ("Expected total", "Robo 2 to play", "245.9 with best play", "Better:", "Average")
    )
    assert [(entry["name"], entry["coached"]) for entry in spielkiste("kniffel", "scores", "--json").json] == [
        ("Mia", True)
    ]


def test_a_bare_enter_gives_up_no_roll(spielkiste):
    spielkiste(*PLAY, typed="1\n1\nMia\n1\n\n\n\na\n")
    assert SavedGames(Family(pytest.fail)).resume().game.rolls_left == 1


def test_z_takes_back_and_never_writes_twos(spielkiste):
    done = spielkiste("--lang", "de", *PLAY, typed="1\n1\nMia\n1\n\n\nz\nchance\nz\n")
    game = SavedGames(Family(pytest.fail)).resume().game
    assert ("nichts zurückzunehmen" in done.stdout, game.turns, game.rolls_left) == (True, 0, 2)


def test_the_coach_says_what_to_type():
    game = Game.start(RULE_SETS["d6"], 1).play(Roll((6, 1, 6, 2, 6)))
    moves, keys, *_others = tables.advice(game, options(game.card, game.dice, 2)).columns
    assert (str(next(iter(moves.cells))), str(next(iter(keys.cells)))) == ("Keep 6, 6, 6", "2 4")
