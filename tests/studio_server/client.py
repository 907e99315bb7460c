"""A Studio on loopback, and what its page would send it."""

import base64
import json
from contextlib import contextmanager
from http.client import HTTPConnection
from urllib.parse import urlsplit

from minicade.studio.built_in import built_in_games
from minicade.studio_server.app import open_studio
from tests.browser.serving import running

ANY_GAME = built_in_games()[-1]


class Client:
    def __init__(self, folder, address):
        self.folder, self.address = folder, address
        self.port, self.base = urlsplit(address).port, urlsplit(address).path

    def request(self, path, body=None, headers=None):
        connection = HTTPConnection("127.0.0.1", self.port, timeout=300)
        path = path if path.startswith("/") else self.base + path
        connection.request("GET" if body is None else "POST", path, body, headers or {})
        return connection.getresponse()

    def answer(self, action, seen=None, language="en", **arguments):
        body = json.dumps({"arguments": arguments, "seen": seen or {}, "language": language})
        with self.request(f"actions/{action}", body) as response:
            return json.loads(response.read().splitlines()[-1])

    def do(self, action, **arguments):
        answer = self.answer(action, **arguments)
        assert answer["ok"], answer
        return answer["result"]

    def refusal(self, action, **arguments):
        answer = self.answer(action, **arguments)
        assert not answer["ok"]
        return answer["problems"][0]["message"]

    def files(self):
        return {file: file.read_bytes() for file in self.folder.rglob("*") if file.is_file()}


@contextmanager
def studio_in(folder):
    server, address = open_studio(folder, 0, jobs=1)
    with running(server):
        yield Client(folder, address)


def upload(data, name="upload.png"):
    return {"name": name, "data": base64.b64encode(data).decode()}
