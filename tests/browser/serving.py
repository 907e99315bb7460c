"""Servers on loopback for the length of a `with` block."""

import threading
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer


class _FileServer(ThreadingHTTPServer):
    def serve_forever(self):
        super().serve_forever(0.05)

    def __exit__(self, *error):
        self.shutdown()
        self.server_close()


class _Quiet(SimpleHTTPRequestHandler):
    def log_message(self, *arguments):
        pass

    def send_head(self):
        # Files that are rewritten within a second must not count as unchanged.
        del self.headers["If-Modified-Since"]
        return super().send_head()


@contextmanager
def running(server):
    with server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/"


def serving(folder):
    return running(_FileServer(("127.0.0.1", 0), partial(_Quiet, directory=folder)))
