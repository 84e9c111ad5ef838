"""Draws the bitmaps whose sources have changed: python -m tools.art"""

from spielkiste.unicorn.screens.figures import HEADS
from tools.art.bitmaps import FOLDERS, PACKAGE, sheets_of, update
from tools.art.unicorn.unicorn_poses import heads_as_json

for name, folder in FOLDERS.items():
    for file in update(PACKAGE / name / "pictures", sheets_of(folder)):
        print(file.relative_to(PACKAGE))
HEADS.write_text(heads_as_json(), encoding="utf-8", newline="\n")
