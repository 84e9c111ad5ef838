"""Whoever sits in one of the seats."""

from spielkiste.locale import _
from spielkiste.storage.family import GUEST_FACE, Member
from spielkiste.storage.store import Store
from spielkiste.unicorn.play.progress import Assists, Progress


class Participant:
    """A member of the family with their stored progress, or a guest, whose choices last while they play."""

    def __init__(self, member: Member | None = None, store: Store[Progress] | None = None) -> None:
        self.member = member
        self._store = store
        self._as_guest = Progress()

    @property
    def name(self) -> str:
        return name_of(self.member)

    @property
    def progress(self) -> Progress:
        return self._store.value if self._store else self._as_guest

    @property
    def is_small(self) -> bool:
        return self.member is not None and self.member.is_small

    @property
    def assists(self) -> Assists:
        return self.progress.assists_for(self.is_small)

    def set_assists(self, assists: Assists) -> None:
        if self._store:
            kept_as = "assists_while_small" if self.is_small else "assists"
            self._store.change(lambda progress: setattr(progress, kept_as, assists))
        else:
            self._as_guest.assists = assists


def name_of(member: Member | None) -> str:
    return member.name if member else _("Guest")


def face_of(member: Member | None) -> str:
    return member.face if member else GUEST_FACE
