"""What the launcher and a parent are told of a player's Girders."""

from spielkiste.girders.play import runs
from spielkiste.girders.play.level_notes import read_notes
from spielkiste.girders.play.origins import OWN
from spielkiste.girders.play.packs import shipped_packs
from spielkiste.girders.play.progress import CampaignProgress, read_campaign_progress
from spielkiste.girders.play.puzzles.book import PuzzleBook
from spielkiste.girders.rules.tiles import Tile
from spielkiste.locale import _, later, ngettext
from spielkiste.storage.family import Family
from spielkiste.storage.trophies import Achievements, Goal, ProgressReport, open_trophies

PERFECT_LEVELS_FOR_TOP = 5
COIN_LEVELS_FOR_PIGGY_BANK = 20
PUZZLES_FOR_CUBE = 7
STARS_FOR_GOLDEN_ROBOT = 120
TOYS_BY_PACK = {
    "workshop": ("hammer", later("Hammer")),
    "attic": ("lantern", later("Lantern")),
    "boiler": ("steam-engine", later("Steam engine")),
    "clock": ("cuckoo-clock", later("Cuckoo clock")),
    "roof": ("weathercock", later("Weathercock")),
    "nursery": ("jack-in-the-box", later("Jack-in-the-box")),
}


def standing(family: Family) -> Achievements:
    progress = read_campaign_progress(family.current, family.report)
    if progress.solved:
        levels = ngettext("{n} level", "{n} levels", len(progress.solved))
        stars = ngettext("{n} star", "{n} stars", progress.stars)
        summary = f"{levels} · {stars}"
    else:
        summary = _("Not played yet")
    return Achievements(summary, _goals(family, progress))


def progress_report(family: Family) -> ProgressReport:
    solved = read_campaign_progress(family.current, family.report).solved
    rows: list[tuple[str, ...]] = []
    for stage in shipped_packs().stages:
        if record := solved.get(stage.name):
            stars = ngettext("{n} star", "{n} stars", record.star_count)
            points = ngettext("{n} point", "{n} points", record.score)
            rows.append((stage.title, stars, points))
    as_json = {name: {"stars": record.star_count, "score": record.score} for name, record in solved.items()}
    return ProgressReport(as_json, rows)


def _goals(family: Family, progress: CampaignProgress) -> list[Goal]:
    perfect = len([record for record in progress.solved.values() if all(record.stars)])
    with_all_coins = _count_levels_with_all_coins(progress)
    # Years of puzzles take long to count, and a toy that is earned shows no count.
    earned = open_trophies(family.current, family.report).value.kept
    puzzles = PUZZLES_FOR_CUBE if "puzzle-cube" in earned else PuzzleBook(family.current, family.report).solved_count
    own_levels = 1 if "crane" in earned else _count_built_levels(family)
    return [
        Goal("wind-up-key", _("Wind-up key"), _("Solve a level of Girders."), len(progress.solved)),
        Goal("spinning-top", _("Spinning top"), _("Earn three stars in five levels."), perfect, PERFECT_LEVELS_FOR_TOP),
        *_chapter_goals(progress),
        Goal(
            "piggy-bank",
            _("Piggy bank"),
            _("Fetch all the coins in 20 levels."),
            with_all_coins,
            COIN_LEVELS_FOR_PIGGY_BANK,
        ),
        Goal("crane", _("Crane"), _("Build a level in the editor, save it, and bring a Mini home in it."), own_levels),
        Goal("puzzle-cube", _("Puzzle cube"), _("Solve seven daily or endless puzzles."), puzzles, PUZZLES_FOR_CUBE),
        Goal("golden-robot", _("Golden robot"), _("Earn 120 stars."), progress.stars, STARS_FOR_GOLDEN_ROBOT),
    ]


def _chapter_goals(progress: CampaignProgress) -> list[Goal]:
    goals = []
    for pack in shipped_packs().packs:
        if pack.look in TOYS_BY_PACK:
            toy, title = TOYS_BY_PACK[pack.look]
            solved = [stage for stage in pack.stages if stage.name in progress.solved]
            hint = _("Solve all of “{chapter}”.").format(chapter=pack.title)
            goals.append(Goal(toy, _(title), hint, len(solved), len(pack.stages)))
    return goals


def _count_built_levels(family: Family) -> int:
    """Those that the player has played. One that was sent to the family does not count."""
    played = runs.own_levels_played(family.current)
    if not played:
        return 0
    origins = read_notes(family.report).origins
    return len([rows for rows in played if origins.get(rows, OWN).maker is None])


def _count_levels_with_all_coins(progress: CampaignProgress) -> int:
    """A level without coins gives that star too, but does not count here."""
    count = 0
    for stage in shipped_packs().stages:
        record = progress.solved.get(stage.name)
        if record and record.has_all_coins and stage.level.cells(Tile.COIN):
            count += 1
    return count
