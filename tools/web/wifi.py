"""A home's Wi-Fi for one tablet: a relay on 127.0.0.1, under a name that is no secure context, which can be cut."""

import http.client
import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import urlsplit

from tools.phones import NAME_AT_HOME


class Wifi(ThreadingHTTPServer):
    def __init__(self, url: str) -> None:
        super().__init__(("127.0.0.1", 0), _Relay)
        self.computer = urlsplit(url).netloc
        self.address = f"http://{NAME_AT_HOME}:{self.server_port}{urlsplit(url).path}"
        self.is_down = False
        self.carried: set[str] = set()  # paths


class _Relay(BaseHTTPRequestHandler):
    server: Wifi

    def do_GET(self) -> None:
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        if self.server.is_down:
            return
        headers = dict(self.headers) | {"Host": self.server.computer, "Origin": f"http://{self.server.computer}"}
        with suppress(OSError), closing(http.client.HTTPConnection(self.server.computer)) as connection:
            connection.request(self.command, self.path, body, headers)
            response = connection.getresponse()
            self.send_response_only(response.status)
            for name, value in response.getheaders():
                self.send_header(name, value)
            self.end_headers()
            self.wfile.write(response.read())
            self.server.carried.add(self.path)

    def do_POST(self) -> None:
        self.do_GET()


@contextmanager
def wifi_to(url: str) -> Iterator[Wifi]:
    with Wifi(url) as wifi:
        threading.Thread(target=wifi.serve_forever, daemon=True).start()
        try:
            yield wifi
        finally:
            wifi.shutdown()
