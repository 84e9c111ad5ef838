"""Runs the tests with Windows' Python, under Wine: python -m tools.windows_tests [PYTEST'S ARGUMENTS]"""

import sys

from tools.programs import BUILD, ProgramError
from tools.pythons import build_wheel, windows_python
from tools.wine import Wine

TIME_LIMIT = 3600  # seconds


def main(*arguments: str) -> int:
    with Wine(BUILD / "wine") as wine:
        python = windows_python(BUILD / "python-windows-test", build_wheel(), "test")
        tests = wine.start(python, "-m", "pytest", "-n", "2", f"--session-timeout={TIME_LIMIT}", *arguments)
        while printed := tests.stdout.read1():
            print(printed.decode("cp1252", errors="replace"), end="", flush=True)
        return tests.wait()


if __name__ == "__main__":
    try:
        sys.exit(main(*sys.argv[1:]))
    except ProgramError as error:
        sys.exit(str(error))
