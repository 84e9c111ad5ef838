"""Draws the bitmaps whose sources have changed: python -m tools.art"""

from tools.art.bitmaps import FOLDERS, PACKAGE, sheets_of, update

for name, folder in FOLDERS.items():
    for file in update(PACKAGE / name / "pictures", sheets_of(folder)):
        print(file.relative_to(PACKAGE))
