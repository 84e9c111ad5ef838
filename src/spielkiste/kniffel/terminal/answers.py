"""Reads answers as people type them. Each reader raises BadAnswerError with what to say before asking again."""

import re
import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from typing import TypeVar

from spielkiste.kniffel.play.words import BOX_NAMES, box_name
from spielkiste.kniffel.rules.boxes import DICE, Box, Dice, possible_points
from spielkiste.kniffel.rules.card import Card
from spielkiste.kniffel.rules.game import Enter
from spielkiste.locale import _, in_every_language

T = TypeVar("T")


class BadAnswerError(ValueError):
    pass


def _plain(text: str) -> str:
    """Without case, accents, spaces and punctuation: "Große Str." and "grosse str" are the same."""
    letters = "".join(filter(str.isalnum, unicodedata.normalize("NFKD", text.casefold())))
    return re.sub("([aou])e", r"\1", letters)


def is_one_of(text: str, words: Iterable[str]) -> bool:
    """Each of `words` holds several, with spaces between."""
    return any(_plain(text) == _plain(word) for several in words for word in several.split())


def yes_or_no(text: str) -> bool:
    """An empty answer is no."""
    if is_one_of(text, in_every_language("typed answers", "y yes")):
        return True
    if not _plain(text) or is_one_of(text, in_every_language("typed answers", "n no")):
        return False
    raise BadAnswerError(_("Please answer yes or no."))


def number(text: str, low: int, high: int) -> int:
    digits = text.rstrip(".")
    if not re.fullmatch("[0-9]{1,6}", digits) or not low <= int(digits) <= high:
        raise BadAnswerError(_("Please type a number from {low} to {high}.").format(low=low, high=high))
    return int(digits)


def positions(text: str) -> frozenset[int]:
    """From 0, out of `1 3 5`, `135` or `1,3,5`."""
    if is_one_of(text, in_every_language("typed answers", "a all")):
        return frozenset(range(DICE))
    if is_one_of(text, ["0", *in_every_language("typed answers", "n no none")]):
        return frozenset()
    if not re.fullmatch(r"[1-5\s,;.+]*", text):
        raise BadAnswerError(_("Please type the numbers under the dice, such as 1 3 5."))
    return frozenset(int(digit) - 1 for digit in text if digit.isdigit())


def one_of(text: str, names: Mapping[T, Sequence[str]]) -> T:
    """By its number, or by the start of one of its names. The first name is the one that was shown."""
    if not _plain(text) or text.rstrip(".").lstrip("-").isdigit():
        return list(names)[number(text, 1, len(names)) - 1]
    shown = [option for option, (name, *_others) in names.items() if _plain(name).startswith(_plain(text))]
    fitting = shown or [
        option for option, known in names.items() if any(_plain(n).startswith(_plain(text)) for n in known)
    ]
    exact = [option for option in fitting if _plain(text) in map(_plain, names[option])]
    if len(exact or fitting) == 1:
        return (exact or fitting)[0]
    if fitting:
        raise BadAnswerError(
            _("That could mean: {names}.").format(names=", ".join(names[option][0] for option in fitting))
        )
    raise BadAnswerError(_("Please type a number from the list, or the start of a name."))


def faces(text: str, sides: int) -> Dice | None:
    """Out of `12246` or `1 2 2 4 6`. None if the text is something else."""
    digits = re.sub(r"[\s,;.+-]", "", text)
    if not re.fullmatch(f"[0-9]{{{DICE}}}", digits):
        return None
    if not set(digits) <= set("12345678"[:sides]):
        raise BadAnswerError(_("The dice show 1 to {sides}.").format(sides=sides))
    return tuple(map(int, digits))


def entry(text: str, card: Card, otherwise: str) -> Enter:
    """Out of `full house 25` or `9 25`. `otherwise` is what to say to a text of another form."""
    found = re.fullmatch(r"(.+?)[\s=:]+([0-9]{1,4})", text)
    if not found:
        raise BadAnswerError(otherwise)
    box, points = open_box(found[1], card), int(found[2])
    possible = possible_points(box, card.rules.sides)
    if points not in possible:
        listed = ", ".join(map(str, possible if len(possible) < 8 else [*possible[:2], "…", possible[-1]]))
        raise BadAnswerError(_("{box} can hold: {points}").format(box=box_name(box), points=listed))
    return Enter(box, points)


def filled_box(text: str, card: Card) -> Box:
    box = one_of(text, _names_of_boxes(card))
    if box not in card.filled:
        raise BadAnswerError(_("{box}: open").format(box=box_name(box)))
    return box


def _names_of_boxes(card: Card) -> dict[Box, tuple[str, ...]]:
    return {box: (box_name(box), BOX_NAMES[box], box.value) for box in card.rules.boxes}


def open_box(text: str, card: Card) -> Box:
    names = _names_of_boxes(card)
    try:
        box = one_of(text, names)
    except BadAnswerError:
        # A start that fits several boxes is clear enough if only one of them is open.
        if not any(map(str.isalpha, text)):
            raise
        box = one_of(text, {box: names[box] for box in card.open_boxes})
    if box in card.filled:
        raise BadAnswerError(_("{box} is filled already.").format(box=box_name(box)))
    return box
