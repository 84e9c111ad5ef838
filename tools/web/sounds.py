"""The sounds as MP3, which every browser plays. Safari plays Ogg Vorbis only from iOS 18.4."""

import hashlib
import io
from pathlib import Path

import soundfile

from tools.web.packages import CACHE

COMPRESSION = 0.65  # from 0 (largest) to 1 (smallest)
_BLOCK = 44_100  # samples


def as_mp3(ogg: Path) -> bytes:
    digest = hashlib.sha256(ogg.read_bytes()).hexdigest()[:16]
    kept = CACHE / "sounds" / f"{digest}-{COMPRESSION}.mp3"
    if not kept.exists():
        kept.parent.mkdir(parents=True, exist_ok=True)
        draft = kept.with_suffix(f".{ogg.stem}.part")
        draft.write_bytes(_encoded(ogg))
        draft.replace(kept)
    return kept.read_bytes()


def _encoded(ogg: Path) -> bytes:
    content = io.BytesIO()
    with soundfile.SoundFile(ogg) as source:
        options = {"format": "MP3", "compression_level": COMPRESSION, "bitrate_mode": "VARIABLE"}
        with soundfile.SoundFile(content, "w", source.samplerate, source.channels, **options) as mp3:
            for block in source.blocks(_BLOCK):
                mp3.write(block)
    return content.getvalue()
