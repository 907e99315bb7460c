"""`minicade play`."""

import contextlib
import sys
from typing import Annotated

import typer

from minicade.cli.groups import root
from minicade.core.text import Text
from minicade.studio.command.options import ContentOption, LangOption
from minicade.studio.command.output import language, print_problems, print_text
from minicade.studio.command.runner import BAKING, JobsOption, sweep_runner

_SERVING = Text("Playing at {url} (Ctrl+C stops)", "请打开 {url} （按 Ctrl+C 停止）")
_ON_A_PHONE = Text(
    "On a phone on the same network, scan the code or open {urls}\n"
    "The certificate is self-signed, so the browser warns once: choose to go on.",
    "请用同一网络里的手机扫码，或打开 {urls}\n证书是自签名的，浏览器会警告一次，请选择继续访问。",
)


@root.command()
def play(
    game: Annotated[
        str | None, typer.Argument(metavar="[GAME]", help="One game, in place of the arcade.")
    ] = None,
    content: ContentOption = None,
    port: Annotated[
        int | None, typer.Option(min=0, max=65535, help="The default is 8642, or the next free.")
    ] = None,
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Only serve.")] = False,
    lan: Annotated[
        bool, typer.Option("--lan", help="Serve HTTPS to phones on this network, with a QR code.")
    ] = False,
    unlock_all: Annotated[
        bool, typer.Option("--unlock-all", help="Open every level; the save is left alone.")
    ] = False,
    level: Annotated[
        str | None, typer.Option(metavar="ID", help="Jump to a level; the save is left alone.")
    ] = None,
    jobs: JobsOption = None,
    lang: LangOption = None,
) -> None:
    """Serve the arcade or one game on localhost, and reload it when its files change.

    Example: minicade play cats --content my-cities --level lisbon-3
    """
    import webbrowser

    from minicade.export.lan import lan_addresses, open_lan_server, qr_code
    from minicade.export.live_pages import LivePages
    from minicade.export.page import Launch
    from minicade.export.server import open_server

    pages = LivePages(game, Launch(content, level, unlock_all), language(), print_problems)
    with sweep_runner(BAKING, jobs) as runner:
        pages.prepare(runner)
    addresses = lan_addresses() if lan else []
    server = open_lan_server(pages, addresses, port) if lan else open_server(pages, port)
    with server, contextlib.suppress(KeyboardInterrupt):
        print_text(_SERVING.format(url=server.url))
        if lan:
            print_text(qr_code(server.url_at(addresses[0])))
            print_text(_ON_A_PHONE.format(urls="  ".join(map(server.url_at, addresses))))
        sys.stdout.flush()
        if not no_browser:
            webbrowser.open(server.url)
        server.serve_forever()
