"""The pictures that are loaded before a game begins, so that none holds it up later."""

from spielkiste.kniffel.play.match import Match
from spielkiste.kniffel.play.players import portrait_of
from spielkiste.kniffel.screens.effects import EFFECT_PICTURES
from spielkiste.kniffel.screens.head_start_badge import BADGE_NEED
from spielkiste.shell.drawing.art import Art, Need
from spielkiste.shell.drawing.canvas import Canvas

_PORTRAIT_ZOOMS = (0.5, 0.625, 1)  # above a column of the pad, beside a total, and for whose turn it is
_ICONS = ("dice", "fast-forward", "keyboard", "pencil")


def table_needs(art: Art, match: Match) -> list[Need]:
    sides = match.game.rules.sides
    needs = pad_needs(art, match)
    needs += art.needs(f"d{sides}-", f"tumble{sides}", "die-", "cup", "tray", *EFFECT_PICTURES)
    needs += [Canvas.icon_need(icon) for icon in _ICONS]
    return needs


def pad_needs(art: Art, match: Match) -> list[Need]:
    needs = [*art.needs("pad", "box-"), BADGE_NEED]
    for seat, player in enumerate(match.players):
        needs += [Need(portrait_of(seat, player), zoom) for zoom in _PORTRAIT_ZOOMS]
    sides = match.game.rules.sides
    needs += art.needs("crown", f"d{sides}-", zoom=0.5)
    needs += art.needs(f"d{sides}-", zoom=0.75)
    return needs
