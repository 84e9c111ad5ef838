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
    return re.sub("([aou])e", r"\1", letters)  # "oe" is typed for "ö", which has become "o"


def is_one_of(text: str, words: Iterable[str]) -> bool:
    """An item of `words` may list several, with spaces between, such as "y yes"."""
    return _plain(text) in map(_plain, " ".join(words).split())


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
    """Reads `1 3 5`, `135` or `1,3,5` as the positions of dice, counted from 0."""
    if is_one_of(text, in_every_language("typed answers", "a all")):
        return frozenset(range(DICE))
    if is_one_of(text, ["0", *in_every_language("typed answers", "n no none")]):
        return frozenset()
    if not re.fullmatch(r"[1-5\s,;.+]*", text):
        raise BadAnswerError(_("Please type the numbers under the dice, such as 1 3 5."))
    return frozenset(int(digit) - 1 for digit in text if digit.isdigit())


def one_of(text: str, names: Mapping[T, Sequence[str]]) -> T:
    """Reads an option's number, or the start of one of its names. Its first name is the one that was shown."""
    typed = _plain(text)
    if not typed or text.rstrip(".").lstrip("-").isdigit():
        return list(names)[number(text, 1, len(names)) - 1]
    plain_names = {option: [_plain(name) for name in names[option]] for option in names}
    fitting = [option for option in names if plain_names[option][0].startswith(typed)]
    if not fitting:
        fitting = [option for option in names if any(name.startswith(typed) for name in plain_names[option])]
    exact = [option for option in fitting if typed in plain_names[option]]
    if len(exact) == 1:
        return exact[0]
    if len(fitting) == 1:
        return fitting[0]
    if fitting:
        shown = ", ".join(names[option][0] for option in fitting)
        raise BadAnswerError(_("That could mean: {names}.").format(names=shown))
    raise BadAnswerError(_("Please type a number from the list, or the start of a name."))


def faces(text: str, sides: int) -> Dice | None:
    """Reads `12246` or `1 2 2 4 6`. None if the text is something else."""
    digits = re.sub(r"[\s,;.+-]", "", text)
    if not re.fullmatch(f"[0-9]{{{DICE}}}", digits):
        return None
    dice = tuple(map(int, digits))
    if not all(1 <= face <= sides for face in dice):
        raise BadAnswerError(_("The dice show 1 to {sides}.").format(sides=sides))
    return dice


def entry(text: str, card: Card, otherwise: str) -> Enter:
    """Reads `full house 25` or `9 25`. `otherwise` is what to say to a text of another form."""
    found = re.fullmatch(r"(.+?)[\s=:]+([0-9]{1,4})", text)
    if not found:
        raise BadAnswerError(otherwise)
    box = open_box(found[1], card)
    points = int(found[2])
    possible = possible_points(box, card.rules.sides)
    if points not in possible:
        raise BadAnswerError(_("{box} can hold: {points}").format(box=box_name(box), points=_shortened(possible)))
    return Enter(box, points)


def _shortened(numbers: list[int]) -> str:
    if len(numbers) < 8:
        return ", ".join(map(str, numbers))
    return f"{numbers[0]}, {numbers[1]}, …, {numbers[-1]}"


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
