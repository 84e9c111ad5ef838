"""Draws the bitmaps whose sources have changed: python -m tools.art"""

from spielkiste.shell.drawing.sheets import EDGES_FILE
from spielkiste.unicorn.screens.look import HEADS
from tools.art.bitmaps import FOLDERS, PACKAGE, sheets_of, update
from tools.art.edges import CONTINUED, edges_as_json
from tools.art.unicorn.unicorn_poses import heads_as_json

for name, folder in FOLDERS.items():
    for file in update(PACKAGE / name / "pictures", sheets_of(folder)):
        print(file.relative_to(PACKAGE))
for name, endings in CONTINUED.items():
    pictures = PACKAGE / name / "pictures"
    (pictures / EDGES_FILE).write_text(edges_as_json(pictures, endings), encoding="utf-8", newline="\n")
HEADS.write_text(heads_as_json(), encoding="utf-8", newline="\n")
