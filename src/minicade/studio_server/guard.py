"""Let in only the page that the printed address opened."""

import secrets

from starlette.datastructures import Headers
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

_REFUSED = "Open the address that `minicade studio` printed.\n请打开 `minicade studio` 显示的地址。"
_HEADERS = [
    (b"cache-control", b"no-store"),
    (b"referrer-policy", b"same-origin"),  # the token is in every address
    (b"x-content-type-options", b"nosniff"),
    (b"x-frame-options", b"SAMEORIGIN"),
]


def guarded(app: ASGIApp, token: str) -> ASGIApp:
    """`Host` stops a site that points its name at loopback, and `Origin` one that posts here."""

    async def guard(scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                message["headers"] = [*message["headers"], *_HEADERS]
            await send(message)

        if scope["type"] == "lifespan" or _is_own_page(scope, token):
            await app(scope, receive, send_with_headers)
        else:
            await PlainTextResponse(_REFUSED, 403)(scope, receive, send_with_headers)

    return guard


def _is_own_page(scope: Scope, token: str) -> bool:
    headers, port = Headers(scope=scope), scope["server"][1]
    host = headers.get("host")
    given = scope["raw_path"].removeprefix(b"/").partition(b"/")[0]
    return (
        host in (f"localhost:{port}", f"127.0.0.1:{port}")
        and headers.get("origin") in (None, f"http://{host}")
        and secrets.compare_digest(given, token.encode())
    )
