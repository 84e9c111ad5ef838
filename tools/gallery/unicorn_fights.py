"""The fights of Unicorn Bubblegum: each boss's entrance and end, and the warning and the strike of each phase."""

from collections.abc import Callable, Iterator

from spielkiste.unicorn.play.campaign import campaign
from spielkiste.unicorn.rules.boss import LAST_PHASE, Act, Boss
from spielkiste.unicorn.rules.game import Game
from spielkiste.unicorn.screens.routes import Routes
from tools.driver import Driver
from tools.gallery.unicorn import follow_recording

Moment = Callable[[Boss, Game], bool]


def _warns(boss: Boss, game: Game) -> bool:
    """Of the attack that opens its second lock."""
    return boss.act is Act.WARNING and boss.tally == 1 and boss.ticks >= 40


def _strikes(boss: Boss, game: Game) -> bool:
    """Half-way through the first thing that hurts, or through a charge."""
    hurting = [hazard for hazard in boss.hazards if hazard.hurts]
    is_halfway = 2 * game.world.clock >= hurting[0].begins + hurting[0].ends if hurting else boss.ticks >= 30
    return boss.act is not Act.WARNING and (is_halfway or boss.act is not Act.ATTACKING)


def _moments(phase: int) -> Iterator[tuple[str, Moment]]:
    if phase == 1:
        yield "entrance", lambda boss, game: boss.age >= 50
    yield "warning", _warns
    yield "strike", _strikes
    yield "weak", lambda boss, game: boss.act is Act.WEAK
    yield "end" if phase == LAST_PHASE else "blow", lambda boss, game: boss.act is Act.BEATEN and boss.ticks >= 45


def tour(driver: Driver) -> Iterator[str]:
    for stage in campaign():
        if stage.is_boss:
            driver.open(Routes).play(stage)
            for phase in range(1, LAST_PHASE + 1):
                for name, moment in _moments(phase):
                    _play_until(driver, phase, moment)
                    yield f"{stage.boss}-{phase}-{name}"


def _play_until(driver: Driver, phase: int, moment: Moment) -> None:
    """The game then stands still, or the moment would be over before it is seen."""
    driver.scene.speed = 1
    follow_recording(driver, lambda game: moment(game.world.bosses[phase - 1], game), let_go=False)
    driver.scene.speed = 0
