import json

from tools.programs import ROOT

# It runs on both sides.
RESULTS = """
import contextlib, io, json
from spielkiste.girders.cli import command as girders
from spielkiste.unicorn.cli import command as unicorn

def printed(command, *arguments):
    with contextlib.redirect_stdout(io.StringIO()) as output:
        command.main([*arguments, "--json"], standalone_mode=False)
    return json.loads(output.getvalue())

results = {}
for game in (girders, unicorn):
    for level in printed(game, "levels"):
        results[f"{game.name} {level['name']}"] = printed(game, "replay", level["level"], level["solution"])
for number, difficulty in enumerate(["hard", "easy", "medium", "hard", "medium", "easy", "medium"], 1):
    results[f"puzzle {number}"] = printed(girders, "generate", "--seed", str(number), "--difficulty", difficulty)
"""

EVERY_MODULE = """
import importlib, pathlib, spielkiste

package = pathlib.Path(spielkiste.__file__).parent
names = [".".join(file.relative_to(package.parent).with_suffix("").parts) for file in package.rglob("*.pyc")]
shown = [name for name in names if {"screens", "widgets", "storage", "play"} & set(name.split("."))]
for name in shown:
    # One makes the coach's tables, with NumPy, and the others serve phones and tablets.
    if not name.endswith(("coach.solver", "widgets.invitation", "screens.lobby", "screens.tablets", "tablet_routes")):
        importlib.import_module(name.removesuffix(".__init__"))
len(shown)
"""

TRACEBACK = """
import json, re, traceback
from spielkiste import locale

try:
    with locale.speaking("de"):
        locale.format_date("no date")
except Exception as error:
    report = "".join(traceback.format_exception(error))
places = re.findall(r'\\w+.py", line \\d+, in \\w+', report)
"""


def test_every_recording_and_a_week_of_puzzles_give_the_desktops_result_and_no_library_is_missing(tab):
    here = {}
    exec(RESULTS, here)
    shipped = [*ROOT.glob("src/**/*.moves"), *ROOT.glob("src/**/*.inputs")]
    assert len(here["results"]) == len(shipped) + 7
    assert json.loads(tab.python(RESULTS + "json.dumps(results)")) == here["results"]

    assert tab.python(EVERY_MODULE) > 200
    tab.python("from spielkiste import locale; from spielkiste.storage import text; import datetime")
    assert tab.python("text.decode('Jörg'.encode('utf-16'), None)") == "Jörg"
    tab.python("locale.set_language('de')")
    assert tab.python("locale.month_and_year(datetime.date(2026, 3, 1))") == "März 2026"
    assert tab.python("locale.format_percent(5)") == "5 %"


def test_a_traceback_names_the_same_files_lines_and_functions_as_on_the_desktop(tab):
    here = {}
    exec(TRACEBACK, here)
    assert len(here["places"]) >= 3
    assert json.loads(tab.python(TRACEBACK + "json.dumps(places)")) == here["places"]
