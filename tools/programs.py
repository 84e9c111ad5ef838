"""Calls the programs that the tools need."""

import shutil
import subprocess
from collections.abc import Mapping
from pathlib import Path

ROOT = Path(__file__).parents[1]
BUILD = ROOT / "build"


class ProgramError(Exception):
    pass


class MissingProgramError(ProgramError):
    pass


def require(packages_by_program: Mapping[str, str]) -> None:
    if missing := sorted({package for program, package in packages_by_program.items() if not shutil.which(program)}):
        raise MissingProgramError(f"Please install: {', '.join(missing)}")


def run(
    *command: object, environment: Mapping[str, str] | None = None, typed: bytes = b"", folder: Path = ROOT,
    seconds: float = 900, check: bool = True,
) -> subprocess.CompletedProcess:  # fmt: skip
    """Quietly. Raises ProgramError with what the program printed."""
    words = list(map(str, command))
    done = subprocess.run(words, env=environment, input=typed, cwd=folder, capture_output=True, timeout=seconds)
    if check and done.returncode:
        printed = (done.stdout + done.stderr).decode(errors="replace")
        raise ProgramError(f"{' '.join(words)} ended with {done.returncode}:\n{printed}")
    return done
