"""The tag on a level that is sent as a present. It comes from a stranger, so it is cleaned as it is read."""

from dataclasses import dataclass

import msgspec

from spielkiste.girders.play.origins import Challenge, Origin
from spielkiste.girders.play.stages import PLAIN_LOOK
from spielkiste.storage.text import plain_line

LONGEST_TITLE = 255  # characters; no file has a longer name
LONGEST_NAME = 60
LONGEST_LOOK = 40
HIGHEST_SCORE = 999_999_999
MOST_TAG_BYTES = 8000


@dataclass(frozen=True)
class Tag:
    """Its fields are the keys of the JSON in a signed code. An empty text says that nothing is known."""

    title: str = ""
    author: str = ""
    look: str = PLAIN_LOOK
    score: int | None = None
    scorer: str = ""

    @property
    def origin(self) -> Origin:
        challenge = None if self.score is None else Challenge(self.score, self.scorer)
        return Origin(self.author, challenge)


def format_tag(tag: Tag) -> bytes:
    """One line of JSON."""
    return msgspec.json.encode(_cleaned(tag))


def parse_tag(line: bytes) -> Tag | None:
    """None if it is no tag. Unknown keys are ignored."""
    try:
        return _cleaned(msgspec.json.decode(line, type=Tag))
    except (msgspec.MsgspecError, ValueError, RecursionError):
        return None


def _cleaned(tag: Tag) -> Tag:
    is_a_score = tag.score is not None and abs(tag.score) <= HIGHEST_SCORE
    return Tag(
        title=plain_line(tag.title, LONGEST_TITLE),
        author=plain_line(tag.author, LONGEST_NAME),
        look=plain_line(tag.look, LONGEST_LOOK),
        score=tag.score if is_a_score else None,
        scorer=plain_line(tag.scorer, LONGEST_NAME) if is_a_score else "",
    )
