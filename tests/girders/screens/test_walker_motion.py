import pytest

from spielkiste.girders.play.stages import Stage
from spielkiste.girders.rules.moves import Build, Clear, TimedMove, Wake
from spielkiste.girders.rules.tiles import Tile
from spielkiste.girders.rules.tuning import PIXEL
from spielkiste.girders.rules.walker import Walker
from spielkiste.girders.screens.routes import Routes
from spielkiste.girders.screens.walker_motion import HOP_TICKS, Placed, fanned_out
from tests.girders.sketch import level
from tools.gallery.girders import click_cell, play_moves

# The ramp leads through the socket at 3,2, whose top is 100 px down.
STAGE = Stage("a", level("_________ ______S__ M__S____D WSWWWWWWW"))
CLIMB = [TimedMove(0, Build((1, 3), (6, 1))), TimedMove(0, Wake((0, 2)))]
BEFORE_THE_SOCKET = 30
IN_THE_SOCKET = 62
AT_THE_TOP = 140


def watch(driver, *more_moves):
    driver.draws = False
    driver.open(Routes).watch(STAGE, [*CLIMB, *more_moves])


def heights_shown(driver, monkeypatch, ticks):
    """Of the Mini's foot, in the level's pixels."""
    board = driver.scene.board
    heights = []

    def note(_canvas, _walker, foot, *_pose):
        heights.append(round(board.view.spot_at(foot)[1] / PIXEL))

    monkeypatch.setattr(board, "draw_walker", note)
    for _tick in range(ticks):
        driver.app.draw(0)
        driver.wait(1)
    return heights


@pytest.mark.parametrize(("calm", "highest"), [(False, 84), (True, 100)])
def test_a_mini_hops_out_of_a_socket_even_while_the_game_is_paused(driver, monkeypatch, calm, highest):
    driver.app.settings.calm = calm
    driver.open(Routes).play(STAGE)
    play_moves(driver, CLIMB)
    driver.wait(IN_THE_SOCKET)
    driver.press("girders.pause")
    driver.wait(1)
    inside = round(driver.scene.game.walkers[0].y / PIXEL)
    click_cell(driver, (1, 3))
    click_cell(driver, (1, 3))
    driver.draws = False
    heights = heights_shown(driver, monkeypatch, HOP_TICKS + 1)
    assert heights[0] == inside == 118
    assert (min(heights), heights[-1]) == (highest, 100)


@pytest.mark.parametrize(("tick", "sounds"), [(IN_THE_SOCKET, ["clear", "bounce"]), (BEFORE_THE_SOCKET, ["clear"])])
def test_only_a_mini_in_a_socket_pops_up_in_a_replay(driver, monkeypatch, tick, sounds):
    watch(driver, TimedMove(tick, Clear((1, 3))))
    driver.wait(tick - 1)
    heard = []
    monkeypatch.setattr(driver.app.audio, "play", heard.append)
    driver.wait(1)
    assert heard == sounds


def test_going_back_ends_a_hop(driver):
    watch(driver, TimedMove(IN_THE_SOCKET, Clear((1, 3))))
    driver.wait(IN_THE_SOCKET + 2)
    assert driver.scene.effects.hops
    driver.scene.go_back(5)
    assert not driver.scene.effects.hops


@pytest.mark.parametrize(("tick", "opened"), [(BEFORE_THE_SOCKET, []), (IN_THE_SOCKET, [(3, 2)]), (AT_THE_TOP, [])])
def test_a_socket_is_open_while_a_mini_walks_through_it(driver, monkeypatch, tick, opened):
    watch(driver)
    driver.scene.seek(tick)
    drawn = []
    monkeypatch.setattr(driver.scene.board, "draw_open_socket", lambda _canvas, cell, *_look: drawn.append(cell))
    driver.app.draw()
    assert drawn == opened


def test_minis_at_one_place_are_shown_one_behind_another():
    minis = [Walker.starting_at(cell, Tile.MINI) for cell in [(0, 0)] * 4 + [(1, 0)]]
    fanned = fanned_out([Placed(mini, mini.x, mini.y, 0) for mini in minis])
    assert [placed.x / PIXEL for placed in fanned] == [7, 7, 16, 25, 75]
