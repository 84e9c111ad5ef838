"""A plain host for the site on 127.0.0.1, for tests, benchmarks and pictures."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

SUB_PATH = "/some/folder"  # as on the hosts that families use


class Host(ThreadingHTTPServer):
    def __init__(self, folder: Path) -> None:
        super().__init__(("127.0.0.1", 0), partial(_Handler, directory=folder))
        self.address = f"http://127.0.0.1:{self.server_port}{SUB_PATH}/"
        self.sent: list[Path] = []
        self.is_down = False


class _Handler(SimpleHTTPRequestHandler):
    """It knows no type for WebAssembly, like some real hosts."""

    extensions_map = {".wasm": "application/octet-stream", ".mjs": "text/javascript", ".js": "text/javascript"}  # noqa: RUF012

    def do_GET(self) -> None:
        if self.server.is_down:
            return
        if not self.path.startswith(f"{SUB_PATH}/"):
            self.send_error(404)
            return
        self.path = self.path.removeprefix(SUB_PATH)
        self.server.sent.append(Path(self.translate_path(self.path)))
        with suppress(ConnectionError):
            super().do_GET()

    def log_message(self, *_details: object) -> None:
        pass


@contextmanager
def hosting(folder: Path) -> Iterator[Host]:
    with Host(folder) as host:
        threading.Thread(target=host.serve_forever, args=(0.05,), daemon=True).start()
        try:
            yield host
        finally:
            host.shutdown()
