"""A map's title and its maker's name. They may come from a stranger, so they are cleaned as they are read."""

from collections.abc import Mapping
from typing import NamedTuple

from spielkiste.storage.text import plain_line

LONGEST_TITLE = 80  # characters
LONGEST_NAME = 60


class Label(NamedTuple):
    """Its fields are properties of the map. An empty text says that nothing is known."""

    title: str = ""
    maker: str = ""

    def cleaned(self) -> "Label":
        return Label(plain_line(self.title, LONGEST_TITLE), plain_line(self.maker, LONGEST_NAME))


NO_LABEL = Label()


def label_in(properties: Mapping[str, object]) -> Label:
    return Label(str(properties.get("title", "")), str(properties.get("maker", ""))).cleaned()
