"""A second copy of the app that only saves. For each line that it reads, JOB PREFIX COUNT, it starts a writer."""

import os
import subprocess
import sys
import time

import filelock  # noqa: F401  (the app imports it at the first write, which would be once for every fork)

from spielkiste.girders.play.progress import Record, open_progress


def say(line):
    os.write(1, f"{line}\n".encode())


def complain(trouble):
    say(f"trouble {trouble}")


def solve_levels(names):
    store = open_progress(complain)
    for name in names:
        if store.change(lambda progress, name=name: progress.add(name, Record((True, True, True), 1))):
            say(f"saved {name}")


JOBS = {"levels": solve_levels}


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
