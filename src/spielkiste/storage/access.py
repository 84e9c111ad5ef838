"""The part of a server's address that is stored, so that phones and tablets find it again."""

import secrets
from dataclasses import dataclass
from typing import Annotated

from msgspec import Meta


@dataclass(frozen=True)
class Access:
    secret: Annotated[str, Meta(pattern="^[A-Za-z0-9_-]{16,64}$")]
    port: Annotated[int, Meta(ge=1, le=65535)]

    @classmethod
    def new(cls, port: int) -> "Access":
        return cls(secrets.token_hex(16), port)  # no two of its signs look alike, for whoever types it
