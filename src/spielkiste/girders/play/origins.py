"""Who made a level, and which score is to be beaten in it. Both hold only for the very same rows."""

from dataclasses import dataclass

from spielkiste.girders.play.stages import RatedStage, Stage
from spielkiste.locale import _

_ROUND_BRACKETS = str.maketrans("[]", "()")


@dataclass(frozen=True)
class Challenge:
    """A score to beat. It is from a run without a hint that saved all Minis."""

    score: int
    holder: str = ""  # empty for a player without a name

    @property
    def words(self) -> str:
        if self.holder:
            return _("Score to beat: {score} by {name}").format(score=self.score, name=self.holder)
        return _("Score to beat: {score}").format(score=self.score)


@dataclass(frozen=True)
class Origin:
    maker: str | None = None  # None for a level of the family's own; empty for one from elsewhere, by nobody known
    challenge: Challenge | None = None

    @property
    def sender_line(self) -> str:
        return _("from {name}").format(name=self.maker) if self.maker else ""

    @property
    def lines(self) -> list[str]:
        """All that is known, in words."""
        lines = []
        if self.maker:
            lines.append(self.sender_line)
        if self.challenge:
            lines.append(self.challenge.words)
        return lines

    def joined_with(self, newer: "Origin") -> "Origin":
        """The maker who was named first stays, and so does the higher score."""
        maker = self.maker
        if not maker and newer.maker is not None:
            maker = newer.maker
        challenges = [origin.challenge for origin in (self, newer) if origin.challenge]
        return Origin(maker, max(challenges, key=lambda challenge: challenge.score, default=None))


OWN = Origin()
FROM_ELSEWHERE = Origin(maker="")


@dataclass(frozen=True, kw_only=True)
class NotedStage(Stage):
    """A level with what is known of its origin."""

    origin: Origin = OWN

    @property
    def guidance(self) -> str:
        if self.origin.challenge:
            return self.origin.challenge.words.translate(_ROUND_BRACKETS)  # in guidance, square ones stand for a key
        return super().guidance


@dataclass(frozen=True, kw_only=True)
class OwnStage(NotedStage, RatedStage):
    """A level among “My levels”."""


def origin_of(stage: Stage) -> Origin:
    """The other levels that give stars are the packs' and the puzzles, which no player has made."""
    if isinstance(stage, NotedStage):
        return stage.origin
    return FROM_ELSEWHERE if isinstance(stage, RatedStage) else OWN
