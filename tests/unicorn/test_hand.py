from spielkiste.unicorn.play.campaign import stage_named
from spielkiste.unicorn.play.hand.scout import Scout
from spielkiste.unicorn.play.tiled.reader import read_map
from spielkiste.unicorn.rules.buttons import NONE, Button
from spielkiste.unicorn.rules.game import Game
from spielkiste.unicorn.rules.level import Thing


def test_the_way_waits_for_blue_gum_that_was_wasted():
    level = read_map(stage_named("up-and-away").path).level
    game = Game(level)
    game.taken = frozenset((cell, Thing.BLUE_GUM) for cell in level.cells(Thing.BLUE_GUM))
    scout = Scout(level)
    scout.set_out(game, NONE)
    triggers = []
    while Button.BLUE not in triggers and not scout.is_lost:
        scout.go_on(is_game_waiting=True)
        while scout.strides:
            triggers.append(scout.strides.popleft().trigger)
    assert Button.BLUE in triggers
