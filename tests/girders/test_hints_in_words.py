"""The hints that come before any is shown on the board."""

from dataclasses import replace
from itertools import pairwise

import pytest

from spielkiste.girders.play.hints import Step
from spielkiste.girders.play.packs import shipped_packs
from spielkiste.girders.play.puzzles.grades import Difficulty
from spielkiste.girders.play.puzzles.puzzle import IdeaPuzzle, PuzzleId
from spielkiste.girders.play.puzzles.week import IDEAS
from spielkiste.girders.play.round import Round
from spielkiste.girders.play.stages import Stage
from spielkiste.girders.screens import hud
from spielkiste.girders.screens.board_layout import usual_layout
from spielkiste.girders.screens.hint_view import hint_message
from spielkiste.girders.screens.routes import Routes
from spielkiste.locale import languages, set_language

EARLY_SHIFT = shipped_packs().named("early-shift")


def ask(round_):
    round_.ask_for_hint()
    while round_.hints.is_searching:
        round_.hints.search_on()
    return round_.hints.step, round_.hints.words


def puzzle_of(*ideas):
    puzzle_id = PuzzleId(1, Difficulty.HARD)
    return IdeaPuzzle("puzzle", EARLY_SHIFT.level, par=1, id=puzzle_id, moves=(), ideas=ideas)


def button_labels(driver):
    return [widget.label for widget in driver.scene.widgets]


@pytest.mark.parametrize("words", [(), ("a",), ("a", "b"), ("a", "b", "c", "d")])
def test_all_words_come_first_and_then_the_place_the_moves_and_the_solution(words):
    round_ = Round(replace(EARLY_SHIFT, english_hints=words))
    expected = [(Step.WORDS, hint) for hint in words]
    expected += [(Step.PLACE, ""), (Step.MOVES, ""), (Step.SOLUTION, "")]
    assert [ask(round_) for _press in expected] == expected


def test_the_nudge_comes_before_the_idea():
    nudge, idea = EARLY_SHIFT.hints_in_words
    assert nudge.endswith("Who falls short?")
    assert idea.startswith("Only the bottom shelf")


def test_a_puzzles_first_hint_names_its_ideas_and_all_nudges_come_before_a_trick():
    slide, duck = IDEAS["slide"], IDEAS["duck"]
    assert puzzle_of("slide").hints_in_words == (f"“The slide”\n{slide.nudge}", f"“The slide”\n{slide.trick}")
    assert puzzle_of("duck", "slide").hints_in_words == (
        f"Two ideas work together here: “Heads down” and “The slide”.\n{duck.nudge}",
        f"“The slide”\n{slide.nudge}",
        f"“Heads down”\n{duck.trick}",
        f"“The slide”\n{slide.trick}",
    )


def test_a_plain_stage_has_none():
    assert Stage("own", EARLY_SHIFT.level).hints_in_words == ()


def test_playing_on_after_the_nudge_does_not_skip_the_idea():
    round_ = Round(EARLY_SHIFT)
    ask(round_)
    round_.wake_all()
    round_.step()
    round_.undo()
    assert ask(round_) == (Step.WORDS, EARLY_SHIFT.hints_in_words[1])


def test_no_words_follow_once_the_hand_has_shown_moves():
    round_ = Round(EARLY_SHIFT)
    round_.hints.ask_for_plain_moves()
    assert ask(round_) == (Step.MOVES, "")


@pytest.mark.parametrize("language", languages())
def test_every_level_has_a_nudge_and_an_idea_of_its_own_unless_it_is_for_beginners(language):
    set_language(language)
    packs = shipped_packs()
    for stage in packs.stages:
        is_for_beginners = stage.shows_hand or stage in packs.nursery.stages
        assert len(stage.hints_in_words) in ((1, 2) if is_for_beginners else (2,)), stage.name
        texts = [stage.guidance, *stage.hints_in_words]
        assert all(texts), stage.name
        assert len(set(texts)) == len(texts), stage.name


def test_without_a_girder_the_early_shift_loses_only_its_bottom_shelf_as_its_hints_say():
    round_ = Round(EARLY_SHIFT)
    round_.wake_all()
    game = round_.timeline.run_out()
    assert [mini.home for mini in game.walkers if mini.state == "lost"] == [(0, 5), (2, 5), (4, 5)]


def test_the_message_says_what_comes_next_and_the_hint_key_goes_on_as_well(driver):
    driver.open(Routes).play(EARLY_SHIFT)
    nudge, idea = EARLY_SHIFT.hints_in_words
    driver.click("Hint", "Show a hint")
    assert (driver.scene.message, button_labels(driver)) == (nudge, ["OK", "Tell me more"])
    driver.click("OK")
    assert driver.scene.caption == nudge
    driver.keys("H")
    assert (driver.scene.message, button_labels(driver)) == (idea, ["OK", "Show where"])


@pytest.mark.parametrize("large", [False, True])
@pytest.mark.parametrize("language", languages())
def test_every_hint_fits_its_message_and_the_line_under_the_level(driver, language, large):
    set_language(language)
    app = driver.app
    app.change_preferences(lambda preferences: setattr(preferences, "large_text", large))
    driver.open(Routes).play(EARLY_SHIFT)
    driver.wait(0)  # loads the pictures of the bars
    puzzles = [puzzle_of(*pair) for pair in pairwise([*IDEAS, "slide"])] + [puzzle_of(idea) for idea in IDEAS]
    for stage in [*shipped_packs().stages, *puzzles]:
        round_ = Round(stage)
        while round_.hints.has_more_words:
            round_.ask_for_hint()
            hint_message(app, round_.hints, round_.ask_for_hint).paint(app.canvas, 0)
            hud.draw_bar_texts(app.canvas, usual_layout(), round_.game, round_.hints.words.splitlines()[-1])
    assert app.canvas.overflowed == set()
