"""Safari's engine, as WebKitGTK on a virtual screen, through its WebDriver."""

import base64
import http.client
import json
import os
import signal
import socket
import subprocess
import tempfile
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from tools.programs import ProgramError
from tools.virtual_screen import VirtualScreen, wait_for

PROGRAMS = {"WebKitWebDriver": "webkit2gtk-driver"}
_WITHOUT_A_GRAPHICS_CARD = {"WEBKIT_DISABLE_COMPOSITING_MODE": "1", "WEBKIT_SKIA_ENABLE_CPU_RENDERING": "1"}
_ELEMENT = "element-6066-11e4-a52e-4f735466cecf"  # the key under which WebDriver names one


class WebKit:
    def __init__(self, port: int) -> None:
        self._port = port
        self._session = ""
        wait_for(self._answers)
        options = {"binary": str(next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser"))), "args": ["--automation"]}
        opened = self.call("", {"capabilities": {"alwaysMatch": {"webkitgtk:browserOptions": options}}})
        self._session = "/" + opened["sessionId"]

    def _answers(self) -> bool:
        with suppress(OSError), socket.create_connection(("127.0.0.1", self._port)):
            return True
        return False

    def call(self, command: str, details: dict | None = None) -> object:
        with closing(http.client.HTTPConnection("127.0.0.1", self._port, timeout=120)) as connection:
            body = None if details is None else json.dumps(details)
            connection.request("GET" if body is None else "POST", f"/session{self._session}{command}", body)
            response = connection.getresponse()
            value = json.load(response)["value"]
        if response.status != http.HTTPStatus.OK:
            raise ProgramError(f"{command}: {value}")
        return value

    def script(self, source: str) -> object:
        return self.call("/execute/sync", {"script": source, "args": []})

    def find(self, label: str) -> str:
        """Waits for the element. Raises ProgramError if the page shows a card instead."""
        query = {"using": "css selector", "value": f'#widgets [aria-label="{label}"], #card:not([hidden])'}
        wait_for(lambda: self.call("/elements", query))
        if trouble := self.script("return document.querySelector('#card:not([hidden])')?.innerText"):
            raise ProgramError(trouble)
        return self.call("/element", query)[_ELEMENT]

    def click(self, *labels: str) -> None:
        for label in labels:
            element = self.find(label)
            time.sleep(1)  # or it could count as half of a double click
            self.call(f"/element/{element}/click", {})

    def screenshot(self) -> bytes:
        return base64.b64decode(self.call("/screenshot"))


@contextmanager
def webkit() -> Iterator[WebKit]:
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    with VirtualScreen() as screen, tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home:
        environment = screen.environment | {"HOME": home, "no_proxy": "127.0.0.1"} | _WITHOUT_A_GRAPHICS_CARD
        command = ["WebKitWebDriver", "--host=127.0.0.1", f"--port={port}"]
        quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
        with subprocess.Popen(command, env=environment, start_new_session=True, **quiet) as driver:
            try:
                yield WebKit(port)
            finally:
                os.killpg(driver.pid, signal.SIGKILL)  # with the browser that it has started
