"""A second copy of the app that only saves. For each line that it reads, JOB PREFIX COUNT, it starts a writer."""

import os
import subprocess
import sys
import time
from pathlib import Path

import filelock  # noqa: F401  (the app imports it at the first write, which would be once for every fork)

from spielkiste.girders.play.progress import Record, open_progress
from spielkiste.storage.backup.exchange import drafting, exchange
from spielkiste.storage.family import FIRST, Family


def say(line):
    os.write(1, f"{line}\n".encode())


def complain(trouble):
    say(f"trouble {trouble}")


def solve_levels(names):
    store = open_progress(FIRST, complain)
    for name in names:
        if store.change(lambda progress, name=name: progress.solved.update({name: Record((True, True, True), 1)})):
            say(f"saved {name}")


def add_players(names):
    for name in names:
        family = Family(complain)
        for member in family.members[8:]:  # or the family would soon be full
            family.remove(member)
        family.add(name)
        say(f"saved {name}")


def restore(names):
    """Each backup has its name in every file, so that a mixture shows."""
    for name in names:
        with drafting(Path(name)) as draft:
            for file in ("settings.json", "girders/a", "kniffel/b", "players/c/d"):
                (draft / file).parent.mkdir(parents=True, exist_ok=True)
                (draft / file).write_text(name)
            exchange(draft)
        say(f"saved {name}")


JOBS = {"levels": solve_levels, "players": add_players, "restore": restore}


def write(job, prefix, count):
    say(f"started {os.getpid()}")
    JOBS[job]([f"{prefix}-{number}" for number in range(int(count))])
    time.sleep(60 if prefix.startswith("k") else 0)  # one that is to be killed waits for it
    os._exit(0)


def serve():
    for line in sys.stdin:
        if os.name == "nt":
            subprocess.call([sys.executable, __file__, *line.split()], stdin=subprocess.DEVNULL)
        elif child := os.fork():  # much quicker than starting Python 500 times
            os.waitpid(child, 0)
        else:
            write(*line.split())
        say("ended")


if __name__ == "__main__":
    write(*sys.argv[1:]) if sys.argv[1:] else serve()
