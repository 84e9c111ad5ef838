"""What the launcher and a parent are told of a player's Girders."""

from spielkiste.girders.play import runs
from spielkiste.girders.play.packs import shipped_packs
from spielkiste.girders.play.progress import CampaignProgress, read_campaign_progress
from spielkiste.girders.play.puzzles.book import PuzzleBook
from spielkiste.girders.rules.tiles import Tile
from spielkiste.locale import _, later, ngettext
from spielkiste.storage.family import Family
from spielkiste.storage.trophies import Achievements, Goal, ProgressReport, open_trophies

PUZZLES_FOR_CUBE = 7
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
    summary = (
        ngettext("{n} level", "{n} levels", len(progress.solved))
        + " · "
        + ngettext("{n} star", "{n} stars", progress.stars)
    )
    return Achievements(summary if progress.solved else _("Not played yet"), _goals(family, progress))


def progress_report(family: Family) -> ProgressReport:
    solved = read_campaign_progress(family.current, family.report).solved
    rows: list[tuple[str, ...]] = []
    for stage in shipped_packs().stages:
        if record := solved.get(stage.name):
            stars = ngettext("{n} star", "{n} stars", sum(record.stars))
            points = ngettext("{n} point", "{n} points", record.score)
            rows.append((stage.title, stars, points))
    return ProgressReport(
        {name: {"stars": sum(each.stars), "score": each.score} for name, each in solved.items()}, rows
    )


def _goals(family: Family, progress: CampaignProgress) -> list[Goal]:
    packs, records = shipped_packs(), progress.solved.values()
    perfect = sum(all(record.stars) for record in records)
    with_coins = (stage for stage in packs.stages if stage.level.cells(Tile.COIN) and stage.name in progress.solved)
    emptied = sum(progress.solved[stage.name].stars[1] for stage in with_coins)
    # Years of puzzles take long to count, and a toy that is earned shows no count.
    earned = open_trophies(family.current, family.report).value.kept
    puzzles = PUZZLES_FOR_CUBE if "puzzle-cube" in earned else PuzzleBook(family.current, family.report).solved_count
    own_levels = 1 if "crane" in earned else runs.own_levels_played(family.current)
    goals = [
        Goal("wind-up-key", _("Wind-up key"), _("Solve a level of Girders."), len(records)),
        Goal("spinning-top", _("Spinning top"), _("Earn three stars in five levels."), perfect, 5),
    ]
    for pack in packs.packs:
        if pack.look in TOYS_BY_PACK:
            toy, title = TOYS_BY_PACK[pack.look]
            solved = sum(stage.name in progress.solved for stage in pack.stages)
            hint = _("Solve all of “{chapter}”.").format(chapter=pack.title)
            goals.append(Goal(toy, _(title), hint, solved, len(pack.stages)))
    return [
        *goals,
        Goal("piggy-bank", _("Piggy bank"), _("Fetch all the coins in 20 levels."), emptied, 20),
        Goal(
            "crane",
            _("Crane"),
            _("Build a level in the editor, save it, and bring a Mini home in it."),
            own_levels,
        ),
        Goal("puzzle-cube", _("Puzzle cube"), _("Solve seven daily or endless puzzles."), puzzles, PUZZLES_FOR_CUBE),
        Goal("golden-robot", _("Golden robot"), _("Earn 120 stars."), progress.stars, 120),
    ]
