"""Prints the speed and memory figures: python -m benchmarks [PART]..., with the parts that `MEASURES` names."""

import os
import sys
import tempfile

os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
os.environ.setdefault("SDL_AUDIODRIVER", "dummy")
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # an installed package has its bytecode
os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"

from benchmarks import browser, editor, frames, limits, phones, process, rules, years

MEASURES = {
    "rules": rules.report,
    "launcher": process.report_launcher,
    "start": process.report_start,
    "frames": frames.report,
    "4k": frames.report_large,
    "editor": editor.report,
    "idle": frames.report_idle,
    "phones": phones.report,
    "memory": process.report_memory,
    "years": years.report_menus,
    "backup": years.report_backup,
    "web-start": browser.report_start,
    "web-frames": browser.report_frames,
    "web-memory": browser.report_memory,
    "web-stalls": browser.report_stalls,
    "limits": limits.report,  # last, as its cap on memory stays
}

if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        os.environ.setdefault("SPIELKISTE_HOME", scratch)
        for name in sys.argv[1:] or MEASURES:
            MEASURES[name]()
