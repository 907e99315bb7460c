"""The Studio's addresses, all of them under its token."""

import asyncio
import secrets
import sys
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

from pydantic import ValidationError
from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import FileResponse, HTMLResponse, Response, StreamingResponse
from starlette.routing import Mount, Route
from watchfiles import awatch

from minicade.core.text import Text
from minicade.export.host_files import host_file
from minicade.export.server import Server
from minicade.export.templating import render
from minicade.studio.built_in import built_in_games
from minicade.studio.panels import OUTPUTS, Call
from minicade.studio.registry import load_game
from minicade.studio_server.builds import version_of
from minicade.studio_server.calls import Posted, answer_lines
from minicade.studio_server.confinement import confined
from minicade.studio_server.guard import guarded
from minicade.studio_server.project import game_of, panels_of
from minicade.studio_server.workspace import Workspace
from minicade.support.files import MEGABYTE
from minicade.support.outputs import refusing_unwritable
from minicade.support.problems import InputError, refuse

MAX_UPLOAD = 20 * MEGABYTE

_MAX_BODY = MAX_UPLOAD * 4 // 3 + 4096  # an upload comes as Base64
_SWITCH_SECONDS = 0.0002
_PICTURES = (".png", ".jpg", ".jpeg", ".webp", ".svg")
_PAGE_POLICY = "default-src 'self'; img-src 'self' data:; style-src 'unsafe-inline'"
# A project's file gets an origin of its own, so that a script in it cannot call the Studio.
_FILE_POLICY = "sandbox allow-scripts"
_NOT_A_FOLDER = Text("this is a file; name the project's folder", "这是文件；请指定项目文件夹")


def open_studio(
    folder: Path, port: int | None = None, jobs: int | None = None
) -> tuple[Server, str]:
    """A listening server for a project, or for a folder to start one in, and the page's address."""
    if folder.is_file():
        raise refuse(_NOT_A_FOLDER, folder)
    with refusing_unwritable(folder):
        folder.mkdir(parents=True, exist_ok=True)
    host_file("studio.js")
    token, studio = secrets.token_hex(16), _Studio(folder.resolve(), jobs)
    routes = [
        Route("/", studio.page),
        Route("/studio.js", studio.script),
        Route("/version", lambda request: Response(studio.version, media_type="text/plain")),
        Route("/actions/{name}", studio.action, methods=["POST"]),
        Route("/preview", studio.preview),
        Route("/files/{path:path}", studio.file),
        Route("/icons/{game}", _game_icon),
    ]
    app = Starlette(routes=[Mount(f"/{token}", routes=routes)], lifespan=studio.lifespan)
    server = Server(guarded(app, token), port)
    return server, f"{server.url}{token}/"


class _Studio:
    def __init__(self, folder: Path, jobs: int | None) -> None:
        self._workspace, self._folder, self._jobs = Workspace(folder), folder, jobs
        self.version = version_of(folder)

    @asynccontextmanager
    async def lifespan(self, app: Starlette) -> AsyncIterator[None]:
        # After each file access, an edit waits this long for a thread that is building the game.
        usual = sys.getswitchinterval()
        sys.setswitchinterval(_SWITCH_SECONDS)
        stop = asyncio.Event()
        watching = asyncio.create_task(self._watch(stop))
        yield
        sys.setswitchinterval(usual)
        stop.set()
        await watching
        await asyncio.to_thread(self._workspace.phone.close)

    async def _watch(self, stop: asyncio.Event) -> None:
        # The timeouts also find what a network drive does not announce.
        changes = awatch(
            self._folder, stop_event=stop, yield_on_timeout=True, ignore_permission_denied=True
        )
        async for _ in changes:
            self.version = await asyncio.to_thread(version_of, self._folder)

    def page(self, request: Request) -> Response:
        headers = {"Content-Security-Policy": _PAGE_POLICY}
        return HTMLResponse(render("studio.html", max_upload=MAX_UPLOAD), headers=headers)

    def script(self, request: Request) -> Response:
        with confined(Call(self._folder, "en")):
            name = f"studio-{game_of(self._folder)}.js" if panels_of(self._folder) else "studio.js"
        return Response(host_file(name), media_type="text/javascript")

    async def action(self, request: Request) -> Response:
        length = request.headers.get("content-length", "")
        if not length.isdecimal() or int(length) > _MAX_BODY:
            return Response(status_code=413)
        try:
            posted = Posted.model_validate_json(await request.body())
        except ValidationError:
            return Response(status_code=400)
        lines = answer_lines(self._workspace, request.path_params["name"], posted, self._jobs)
        return StreamingResponse(lines, media_type="application/x-ndjson")

    def preview(self, request: Request) -> Response:
        with confined(Call(self._folder, "en")):
            page = self._workspace.builds.page(request.query_params.get("level") or None)
        return Response(status_code=404) if page is None else HTMLResponse(page)

    def file(self, request: Request) -> Response:
        """One of the project's pictures, or something that the Studio has exported."""
        try:
            path = Call(self._folder, "en").inside(request.path_params["path"]).resolve()
            is_shown = path.suffix.lower() in _PICTURES or path.parent == self._folder / OUTPUTS
            if is_shown and path.is_file():
                return FileResponse(path, headers={"Content-Security-Policy": _FILE_POLICY})
        except (InputError, OSError):
            pass
        return Response(status_code=404)


def _game_icon(request: Request) -> Response:
    game = request.path_params["game"]
    icon = load_game(game).icon if game in built_in_games() else None
    return FileResponse(icon) if icon else Response(status_code=404)
