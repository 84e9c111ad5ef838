"""How a level's fight stands, as the boss's bar and a replay's report tell it."""

from spielkiste.unicorn.rules.boss import Act, Boss
from spielkiste.unicorn.rules.game import Game
from spielkiste.unicorn.rules.level import Thing


def describe_fight(game: Game) -> dict[str, str | int] | None:
    boss = game.boss
    if boss is None:
        return None
    return {"kind": boss.yard.kind, "phase": boss.yard.phase, "attacks": boss.attacks}


def is_left_behind(boss: Boss, game: Game) -> bool:
    """A respawn sets up every phase anew, also those that were won on the way to the checkpoint."""
    is_untouched = boss.act is Act.ASLEEP and not boss.age
    is_at_a_checkpoint = Thing.CHECKPOINT in game.level.things.get(game.checkpoint, ())
    return is_untouched and is_at_a_checkpoint and boss.yard.right < game.checkpoint[0]
