"""The Ship area: the three exports, and the game on a phone."""

import threading
from typing import Literal

import segno

from minicade.core.rules import Json
from minicade.export import lan
from minicade.export.html import export_html
from minicade.export.live_pages import LivePages
from minicade.export.page import Launch
from minicade.export.result import Exported
from minicade.export.server import Server
from minicade.export.site import export_site
from minicade.export.wechat import Budgets, export_wechat
from minicade.export.wechat.checklist import CHECKLIST
from minicade.studio.panels import OUTPUTS, Action, Call
from minicade.studio_server.builds import Builds
from minicade.studio_server.confinement import confined


def actions(builds: Builds) -> dict[str, Action]:
    def export(call: Call, target: Literal["html", "site", "wechat"]) -> Json:
        with builds.using_code(call):
            exported = _export(call, target)
        call.warnings += exported.warnings
        report = exported.to_json(call.language) | {"file": call.name_of(exported.path)}
        if target == "wechat":
            report |= {"budget": Budgets().total, "checklist": CHECKLIST}
        return report

    return {"export": Action(export)}


def _export(call: Call, target: str) -> Exported:
    folder, outputs = call.folder, call.inside(OUTPUTS)
    if target == "html":
        return export_html(folder, outputs / f"{folder.name}.html", None, call.runner)
    if target == "site":
        return export_site([folder], outputs / "site", None, call.runner)
    return export_wechat(folder, outputs / "wechat", None, call.runner, language=call.language)


class _ConfinedPages(LivePages):
    def __init__(self, call: Call) -> None:
        super().__init__(call.folder, Launch(), call.language)
        self._call = call

    def page(self, path: str) -> str | None:
        with confined(self._call):
            return super().page(path)


class Phone:
    """A second listener, which serves the game alone and only while it is switched on."""

    def __init__(self) -> None:
        self._server: Server | None = None
        self._url = ""
        self._switching = threading.Lock()

    def switch(self, call: Call, on: bool) -> None:
        with self._switching:
            self.close()
            if on:
                addresses = lan.lan_addresses()
                pages = _ConfinedPages(call)
                pages.prepare(call.runner)
                self._server = lan.open_lan_server(pages, addresses, host=addresses[0])
                self._url = self._server.url_at(addresses[0])
                threading.Thread(target=self._server.serve_forever, daemon=True).start()

    def close(self) -> None:
        if self._server:
            self._server.close()
        self._server = None

    def to_json(self) -> Json:
        if self._server is None:
            return None
        return {"url": self._url, "code": segno.make_qr(self._url).svg_data_uri(light="#fff")}
