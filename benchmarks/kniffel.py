"""The solver beside yatzy-solver, the wait for advice, and the computer players' means.

python -m benchmarks.kniffel [solve|advice|players] [GAMES]
"""

import os
import random
import statistics
import subprocess
import sys
import time

from spielkiste.kniffel.play.coach.computer import decide
from spielkiste.kniffel.play.coach.explain import reason
from spielkiste.kniffel.play.coach.turn import Keep, expected_total, options
from spielkiste.kniffel.play.players import Strength
from spielkiste.kniffel.rules.card import Card
from spielkiste.kniffel.rules.game import Game, Roll
from spielkiste.kniffel.rules.rule_sets import RULE_SETS, RuleSet


def computer_game(rules: RuleSet, strength: Strength, dice: random.Random) -> Game:
    game = Game.start(rules, 1)
    while not game.over:
        move = decide(strength, game) if game.dice else Keep(())
        if isinstance(move, Keep):
            held = move.positions(game.dice)
            move = Roll(tuple(None if die in held else dice.randint(1, rules.sides) for die in range(5)))
        game = game.play(move)
    return game


def _cpu_and_memory(*arguments: str) -> tuple[float, float]:
    child = subprocess.Popen([sys.executable, *arguments], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    _pid, status, usage = os.wait4(child.pid, 0)
    if status:
        raise RuntimeError(f"failed: {arguments}")
    return usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024


def solve() -> None:
    theirs, _memory = _cpu_and_memory("-c", "from yatzy_solver import *; Solver.build(Variant('american'))")
    ours, _memory = _cpu_and_memory("-m", "spielkiste", "kniffel", "solve", "--rules", "joker")
    print(f"Solving joker: {ours / theirs:.2f} of yatzy-solver's CPU time ({ours:.1f} s against {theirs:.1f} s)")
    seconds, memory = _cpu_and_memory("-m", "spielkiste", "kniffel", "solve", "--rules", "d8")
    print(f"Solving d8: {seconds / ours:.0f} times as long, in {memory:.0f} MB")


def advice() -> None:
    rules, dice, times = RULE_SETS["d8"], random.Random(0), []
    for turn in range(200):
        filled = dict.fromkeys(dice.sample(rules.boxes, dice.randint(0, 16) if turn else 0), 0)
        card, start = Card(rules, filled), time.process_time()
        faces = tuple(dice.choices(range(1, 9), k=5))
        for option in options(card, faces, 2)[:4]:
            reason(option.move, card, faces, 2)
        times.append(1000 * (time.process_time() - start))
    print(
        f"Advice for d8: the first, with loading, {times[0]:.0f} ms; then {statistics.mean(times[1:]):.0f} ms", end=""
    )
    print(f" in the mean and {max(times[1:]):.0f} ms at most")


def players(games: str = "2000") -> None:
    for rules in (RULE_SETS["d6"], RULE_SETS["d8"]):
        for strength in Strength:
            count = int(games) if strength is Strength.PERFECT and rules.sides == 6 else int(games) // 8
            totals = [computer_game(rules, strength, random.Random(seed)).card.total for seed in range(count)]
            mean, error = statistics.mean(totals), statistics.stdev(totals) / count**0.5
            off = (mean - expected_total(Card(rules))) / error
            print(
                f"{rules.name} {strength}: {mean:.1f} ± {error:.1f} in {count} games, {off:+.1f} errors from best play",
                flush=True,
            )


if __name__ == "__main__":
    for name in sys.argv[1:2] or ("solve", "advice", "players"):
        globals()[name](*sys.argv[2:])
