"""A folder, as a part of a server's routes."""

import mimetypes
from pathlib import Path

from starlette.responses import Response
from starlette.staticfiles import StaticFiles
from starlette.types import Scope

ASK_EACH_TIME = "no-cache"
FOR_AN_HOUR = "private, max-age=3600"
FOR_EVER = "private, max-age=31536000, immutable"  # for a file that is named after its content

# Windows takes these from its registry, where other programs leave types with which no browser runs a page.
for suffix, kind in {".js": "javascript", ".mjs": "javascript", ".css": "css", ".html": "html"}.items():
    mimetypes.add_type(f"text/{kind}", suffix)


class Files(StaticFiles):
    def __init__(self, folder: Path, caching: str) -> None:
        """`caching` is for the files in its subfolders. For those at its top, a browser asks each time."""
        super().__init__(directory=folder, html=True)
        self._caching = caching

    async def get_response(self, path: str, scope: Scope) -> Response:
        response = await super().get_response(path, scope)
        response.headers["Cache-Control"] = self._caching if Path(path).parent.name else ASK_EACH_TIME
        return response
