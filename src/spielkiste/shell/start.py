"""How the window is to open."""

from typing import NamedTuple


class Start(NamedTuple):
    size: tuple[int, int] | None = None
    player: str | None = None  # a member's id; None is the one who played last
    usual_language: str | None = None  # for a player who has chosen none; None is the one in use
