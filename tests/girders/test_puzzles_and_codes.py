import base64
import datetime
import zlib
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from spielkiste.girders.play import formats
from spielkiste.girders.play.career import Career
from spielkiste.girders.play.codes import code_of, decoded, pasted_level
from spielkiste.girders.play.draft import BLANK
from spielkiste.girders.play.packs import shipped_packs
from spielkiste.girders.play.puzzles.book import PuzzleId
from spielkiste.girders.play.puzzles.generator import GIRDERS_NEEDED, Difficulty, generated
from spielkiste.girders.play.solver.polish import girders_in
from spielkiste.girders.rules.level import Level
from spielkiste.girders.rules.moves import TimedMove, Wake
from spielkiste.girders.rules.tiles import Tile
from spielkiste.girders.rules.timeline import Timeline
from spielkiste.storage.errors import FileError
from spielkiste.storage.family import Family
from spielkiste.work import Work
from tests.girders.sketch import has_slack

CHRISTMAS = datetime.date(2026, 12, 25)
levels = (
    st.integers(1, 30)
    .flatmap(lambda width: st.lists(st.text("".join(Tile), min_size=width, max_size=width), min_size=1, max_size=12))
    .map(lambda rows: Level(tuple(rows)))
)


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("difficulty", Difficulty)
def test_a_puzzle_is_won_with_slack_but_not_by_waking(difficulty, seed):
    level, solution = Work(generated(str(seed), difficulty)).result()
    game = Timeline(level, solution).run_out()
    assert (game.all_saved, game.coins, has_slack(level, solution)) == (True, len(level.cells(Tile.COIN)), True)
    assert girders_in(solution) in GIRDERS_NEEDED[difficulty]
    assert not Timeline(level, [TimedMove(0, Wake(home)) for home in level.cells(Tile.MINI)]).run_out(3000).all_saved


def test_the_command_gives_a_day_the_same_puzzle_in_every_process(spielkiste):
    printed = spielkiste(
        "girders", "daily", "--date", CHRISTMAS, "--difficulty", "easy", "--json", PYTHONHASHSEED="7"
    ).json
    level, solution = Work(PuzzleId(CHRISTMAS, Difficulty.EASY).generated()).result()
    assert (printed["rows"], printed["solution"]) == (list(level.rows), list(map(formats.format_move, solution)))
    assert spielkiste("girders", "check", printed["code"], "--json").json["rows"] == printed["rows"]


def test_a_solved_puzzle_outlives_its_generator(monkeypatch):
    career, day = Career(shipped_packs(), Family(pytest.fail)), PuzzleId(CHRISTMAS, Difficulty.EASY)
    puzzle = Work(career.puzzles.opened(day)).result()
    round_ = career.start(puzzle)
    round_.timeline = Timeline(puzzle.level, puzzle.solution())
    round_.go()
    while not round_.game.over:
        round_.step()
    monkeypatch.setattr(PuzzleId, "generated", pytest.fail)
    again = Career(shipped_packs(), Family(pytest.fail))
    assert Work(again.puzzles.opened(day)).result() == puzzle
    assert (again.record_of(puzzle).stars, again.has_best_run(puzzle), again.stars) == ((True,) * 3, True, 0)


@given(levels, st.sampled_from(["\n", "\r\n", " ", "-\n", "\u200b", "\n> "]), st.integers(1, 40))
def test_a_code_survives_a_chat(level, line_break, width):
    code = code_of(level)
    broken = line_break.join(code[start : start + width] for start in range(0, len(code), width))
    assert code.isalnum()
    assert pasted_level(f"Try this: {broken.lower()} It took me 10 minutes!") == level


@given(levels, st.data())
def test_a_damaged_code_is_refused_or_harmless(level, data):
    code = code_of(level)
    at = data.draw(st.integers(0, len(code) - 1))
    with suppress(FileError):
        assert decoded(code[:at] + data.draw(st.text("ABZ27019", max_size=2)) + code[at + 1 :]) == level


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (code_of(BLANK)[:-9], "missing or changed"),
        ("GIRD2" + code_of(BLANK)[5:], "newer version"),
        ("GIRD1" + base64.b32encode(zlib.compress(b"_" * 10**7)).decode(), "at most 200 × 200"),
        ("See you later", "neither a level code"),
        ("M_D\nWW", "not a rectangle"),
    ],
    ids=lambda text: text[:12],
)
def test_what_cannot_be_pasted_is_told_why(text, cause):
    with pytest.raises(FileError, match=cause):
        pasted_level(text)
