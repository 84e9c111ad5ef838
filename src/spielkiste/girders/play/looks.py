"""The looks that a player's level can have. They are those of the chapters."""

from spielkiste.girders.play.packs import shipped_packs
from spielkiste.girders.play.stages import PLAIN_LOOK


def titles_by_look() -> dict[str, str]:
    """Each look with the title of its chapter, in the order of play."""
    return {pack.look: pack.title for pack in shipped_packs().packs}


def known_look(look: str) -> str:
    """A code or a stored file may name one that this version does not have."""
    if look == PLAIN_LOOK or look in titles_by_look():
        return look
    return PLAIN_LOOK
