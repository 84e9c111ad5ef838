"""What the launcher and a parent are told of a player's Unicorn Bubblegum."""

from spielkiste.locale import _, format_duration, later, ngettext
from spielkiste.storage.errors import FileError
from spielkiste.storage.family import Family, Member
from spielkiste.storage.trophies import Achievements, Goal, ProgressReport
from spielkiste.unicorn.play import runs
from spielkiste.unicorn.play.badges import Badge, count_badges
from spielkiste.unicorn.play.campaign import Stage, campaign, shipped, worlds
from spielkiste.unicorn.play.inputs import read_inputs
from spielkiste.unicorn.play.progress import OWN, Progress, Record, open_progress
from spielkiste.unicorn.play.tiled.reader import read_map
from spielkiste.unicorn.rules.game import Outcome
from spielkiste.unicorn.rules.tuning import SECOND

MINUTE = 60 * SECOND
TOYS_BY_WORLD = {
    "forest": ("candy-cane", later("Candy cane")),
    "canyon": ("chocolate-bar", later("Chocolate bar")),
    "sky": ("plush-rex", later("Plush T-Rex")),
}


def standing(family: Family) -> Achievements:
    progress = open_progress(family.current, family.report).value
    finished = progress.finished
    ours = {name: record for name, record in finished.items() if not name.startswith(OWN)}
    done = {name for name in (*finished, *progress.together) if not name.startswith(OWN)}
    summary = ngettext("{n} level finished", "{n} levels finished", len(done)) if done else _("Not played yet")
    return Achievements(summary, [*_campaign_goals(done), *_other_goals(progress, ours)])


def progress_report(family: Family) -> ProgressReport:
    finished = open_progress(family.current, family.report).value.finished
    listed: dict[str, object] = {}
    rows: list[tuple[str, ...]] = []
    for stage in shipped():
        if record := finished.get(stage.name):
            listed[stage.name] = {
                "best_ticks": record.best_ticks,
                "sweets": record.sweets,
                "ghost": _ghost_plays(family.current, stage),
                "badges": [badge.value for badge in Badge if badge in record.badges],
            }
            words = ngettext("{found} of {n} sweet", "{found} of {n} sweets", record.sweets_in_level)
            sweets = words.format(found=record.sweets)
            assisted = _("with assists") if record.assisted else ""
            rows.append((stage.title, format_duration(record.best_ticks / SECOND, 1), sweets, assisted))
    return ProgressReport(listed, rows)


def _ghost_plays(member: Member, stage: Stage) -> bool:
    try:
        level = read_map(stage.path).level
        return read_inputs(runs.best_file(member, stage), level, stage).replay().outcome is Outcome.FINISHED
    except FileError:
        return False


def _campaign_goals(done: set[str]) -> list[Goal]:
    def for_level(toy: str, title: str, name: str) -> Goal:
        stage = next(stage for stage in campaign() if stage.name == name)
        return Goal(toy, title, _("Finish “{level}”.").format(level=stage.title), 1 if name in done else 0)

    goals = [
        Goal("lollipop", _("Lollipop"), _("Finish a level of Unicorn Bubblegum."), len(done)),
        for_level("camera", _("Camera"), "no-photos-please"),
        for_level("hot-air-balloon", _("Hot-air balloon"), "bubble-maze"),
    ]
    for world in worlds():
        if world.name in TOYS_BY_WORLD:
            toy, title = TOYS_BY_WORLD[world.name]
            hint = _("Finish all of “{world}”.").format(world=world.title)
            finished = [stage for stage in world.stages if stage.name in done]
            goals.append(Goal(toy, _(title), hint, len(finished), len(world.stages)))
    return goals


def _other_goals(progress: Progress, records: dict[str, Record]) -> list[Goal]:
    sweets = sum(record.sweets for record in records.values())
    emptied = len([record for record in records.values() if record.has_all_sweets])
    quick = len([record for record in records.values() if record.best_ticks < MINUTE])
    own_maps = len(progress.finished) - len(records)
    return [
        Goal("cupcake", _("Cupcake"), _("Find every sweet of a level in one run."), emptied),
        Goal("gumball-machine", _("Gumball machine"), _("Find 500 different sweets."), sweets, 500),
        Goal("hourglass", _("Hourglass"), _("Finish three levels in under a minute each."), quick, 3),
        Goal("tandem", _("Tandem"), _("Finish a level with a second unicorn."), len(progress.together)),
        Goal("top-hat", _("Top hat"), _("Earn 20 badges."), count_badges(progress), 20),
        Goal("rocking-unicorn", _("Rocking unicorn"), _("Finish a level that you or a friend has made."), own_maps),
    ]
