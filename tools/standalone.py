"""Builds dist/spielkiste, a folder that runs without Python on this kind of system: python -m tools.standalone"""

import shutil
import sys

from tools.programs import ROOT, ProgramError
from tools.pythons import build_wheel
from tools.release import freezing
from tools.web.site import build_site

FOLDER = ROOT / "dist" / "spielkiste"


def main() -> None:
    build_site(freezing.SITE)
    wheel = build_wheel()
    built = freezing.for_windows(wheel, None) if sys.platform == "win32" else freezing.for_this_unix(wheel)
    shutil.rmtree(FOLDER, ignore_errors=True)
    print(shutil.copytree(built, FOLDER, symlinks=True))


if __name__ == "__main__":
    try:
        main()
    except ProgramError as error:
        sys.exit(str(error))
