"""The few sounds of the phones' page, as MP3: python -m tools.sound.for_phones"""

from spielkiste.kniffel.phones.routes import PAGE
from tools.web.sounds import as_mp3

NAMES = ("hold-0", "release-0", "roll-0", "write-0", "turn", "podium")


def main() -> None:
    (PAGE / "sounds").mkdir(exist_ok=True)
    for name in NAMES:
        (PAGE / "sounds" / f"{name}.mp3").write_bytes(as_mp3(PAGE.parents[1] / "sounds" / f"{name}.ogg"))


if __name__ == "__main__":
    main()
