"""Records which score each shipped tune was performed from.

Performing a tune takes ten seconds, which is too long for a test. So whenever the synthesiser has performed one, it
notes a checksum of the score and one of the file. If either differs later, the file is no longer what its score gives.
"""

import hashlib
import json
from dataclasses import asdict
from pathlib import Path

from .score import Tune

HERE = Path(__file__).parent
LEDGER = HERE / "tunes" / "performed.json"
SYNTHESISER = ("band", "drums", "dsp", "foley", "instruments", "master", "notation", "score")  # its modules


def entry_for(tune: Tune, file: Path) -> dict[str, str]:
    """The checksums, as they are now, of all that decides how the tune sounds, and of its file."""
    score = json.dumps(asdict(tune), default=lambda instrument: instrument.__name__)
    sources = [(HERE / f"{module}.py").read_text(encoding="utf-8") for module in SYNTHESISER]
    return {
        "score": _checksum(score.encode()),
        "synthesiser": _checksum("".join(sources).encode()),
        "file": _checksum(file.read_bytes()),
    }


def read_ledger() -> dict[str, dict[str, str]]:
    """The entry of each tune when it was last performed, by `GAME/NAME`."""
    if not LEDGER.exists():
        return {}
    return dict(json.loads(LEDGER.read_bytes()))


def note_performance(name: str, tune: Tune, file: Path) -> None:
    ledger = read_ledger()
    ledger[name] = entry_for(tune, file)
    LEDGER.write_text(json.dumps(ledger, indent=2, sort_keys=True) + "\n", encoding="utf-8", newline="\n")


def _checksum(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:16]
