"""What the launcher and a parent are told of a player's Kniffel."""

from collections import Counter

from spielkiste.kniffel.play.evening import open_evening
from spielkiste.kniffel.play.feats import BEAT_PERFECT, BONUS_EARNED, BY_PHONE, WON_EVENING
from spielkiste.kniffel.play.highscores import Result, count_games, count_wins, open_highscores
from spielkiste.kniffel.rules.boxes import Box
from spielkiste.locale import _, ngettext
from spielkiste.storage.family import Family
from spielkiste.storage.trophies import Achievements, Goal, ProgressReport
from spielkiste.storage.unfinished import pile_of

GOOD_CHOICES = 10  # a wise player gives away fewer points than this in a whole game


def standing(family: Family) -> Achievements:
    results = open_highscores(family).value.of_member(family.current)
    evenings = pile_of(open_evening(family).value)
    if any(evening.is_unfinished and evening.concerns(family.current) for evening in evenings):
        summary = _("A game is waiting")
    elif results:
        summary = ngettext("Your best: {n} point", "Your best: {n} points", max(result.points for result in results))
    else:
        summary = _("Not played yet")
    return Achievements(summary, goals_of(results))


def progress_report(family: Family) -> ProgressReport:
    results = open_highscores(family).value.of_member(family.current)
    games = count_games(results)
    wins = count_wins(results)
    rows: list[tuple[str, ...]] = []
    if results:
        best = max(result.points for result in results)
        rows = [(_("Games"), str(games)), (_("Wins"), str(wins)), (_("Best score"), str(best))]
    return ProgressReport({"games": games, "wins": wins}, rows)


def goals_of(results: list[Result]) -> list[Goal]:
    """How far one player's results go toward each toy."""
    games = count_games(results)
    feats = Counter(feat for result in results for feat in result.feats)
    best = max((result.points for result in results), default=0)
    eight_sided = [result for result in results if result.rules == "d8"]
    wise = [result for result in results if _was_played_wisely(result)]
    wisdom = ngettext(
        "Without the coach, lose fewer than {n} point by your choices in one game.",
        "Without the coach, lose fewer than {n} points by your choices in one game.",
        GOOD_CHOICES,
    )
    return [
        Goal("wooden-die", _("Wooden die"), _("Play a game of Kniffel to its end."), games),
        Goal("crown", _("Crown"), _("Win against a person or a computer."), count_wins(results)),
        Goal("abacus", _("Abacus"), _("Earn the bonus of the upper boxes."), feats[BONUS_EARNED]),
        Goal("horseshoe", _("Horseshoe"), _("Score a Kniffel: five dice alike."), feats[Box.KNIFFEL]),
        Goal("gem", _("Gem"), _("Play a game with eight-sided dice."), len(eight_sided)),
        Goal("toy-phone", _("Toy phone"), _("Play a game with a phone as your dice cup."), feats[BY_PHONE]),
        Goal("rosette", _("Rosette"), _("Win a best of three or five."), feats[WON_EVENING]),
        Goal("dice-cup", _("Dice cup"), _("Play ten games."), games, 10),
        Goal("ladder", _("Ladder"), _("Climb to 300 points in one game."), best, 300),
        Goal("rocket", _("Rocket"), _("Score an R2D2 with eight-sided dice: 1, 8, 2, 4 and 2."), feats[Box.R2D2]),
        Goal("owl", _("Wise owl"), wisdom, len(wise)),
        Goal("chess-knight", _("Knight"), _("Beat the perfect computer."), feats[BEAT_PERFECT]),
    ]


def _was_played_wisely(result: Result) -> bool:
    if result.coached or result.real_dice:
        return False
    return result.choices > -GOOD_CHOICES
