"""The local web server of `minicade play` and `minicade studio`."""

import os
import socket
import threading
from pathlib import Path
from typing import Self

import uvicorn
from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import HTMLResponse, PlainTextResponse, Response
from starlette.routing import Route
from starlette.types import ASGIApp

from minicade.core.text import Text
from minicade.export.live_pages import VERSION_PATH, LivePages
from minicade.support.problems import refuse

LOOPBACK = "127.0.0.1"

_NO_STORE = {"Cache-Control": "no-store"}
# Saves belong to an address, so the default port stays the same whenever it can.
_DEFAULT_PORTS = range(8642, 8662)
_NO_PORT = Text(
    "cannot listen on port {port}: {cause}; choose another with --port",
    "无法监听端口 {port}：{cause}；请用 --port 换一个",
)


class Server:
    """Listens from the moment that it is made. Port 0 is any free port."""

    def __init__(
        self,
        app: ASGIApp,
        port: int | None = None,
        host: str = LOOPBACK,
        certificate: Path | None = None,
    ) -> None:
        self._socket = _listen(host, port)
        self.server_port: int = self._socket.getsockname()[1]
        self._scheme = "https" if certificate else "http"
        config = uvicorn.Config(
            app,
            ssl_certfile=certificate,
            log_config=None,
            log_level="error",
            ws="none",
            proxy_headers=False,
        )
        self._uvicorn = _Uvicorn(config)
        self._serving = threading.Lock()

    @property
    def url(self) -> str:
        return self.url_at("localhost")

    def url_at(self, host: str) -> str:
        return f"{self._scheme}://{host}:{self.server_port}/"

    def serve_forever(self) -> None:
        with self._serving:
            if not self._uvicorn.should_exit:
                self._uvicorn.run([self._socket])

    def close(self) -> None:
        """Stop serving, from any thread, and free the port."""
        self._uvicorn.should_exit = True
        with self._serving:
            self._socket.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.close()


class _Uvicorn(uvicorn.Server):
    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        # Hanging up cancels a page's long work, and does not wait for a phone that is asleep.
        for connection in list(self.server_state.connections):
            connection.transport.abort()
        await super().shutdown(sockets)


def open_server(
    pages: LivePages, port: int | None = None, host: str = LOOPBACK, certificate: Path | None = None
) -> Server:
    """A server of the pages that `pages` builds, and never of a file by its path."""

    def version(request: Request) -> Response:
        return PlainTextResponse(pages.version(request.path_params["game"]), headers=_NO_STORE)

    def page(request: Request) -> Response:
        html = pages.page("/" + request.path_params["path"])
        return Response(status_code=404) if html is None else HTMLResponse(html, headers=_NO_STORE)

    routes = [Route(VERSION_PATH + "{game}", version), Route("/{path:path}", page)]
    return Server(Starlette(routes=routes), port, host, certificate)


def _listen(host: str, port: int | None) -> socket.socket:
    cause = None
    for candidate in _DEFAULT_PORTS if port is None else [port]:
        try:
            return socket.create_server((host, candidate))
        except OSError as error:
            cause = os.strerror(error.errno or 0)
    raise refuse(_NO_PORT.format(port=port or _DEFAULT_PORTS[0], cause=cause))
