"""One HTML file that runs on a double click."""

from pathlib import Path

from minicade.core.text import Text
from minicade.export.archives import build_archives
from minicade.export.page import Launch, game_page
from minicade.export.result import Exported
from minicade.studio.content import ContentRequest
from minicade.studio.registry import build_content, load_game
from minicade.studio.sweep import IN_PROCESS, Runner
from minicade.support.outputs import write_output
from minicade.support.problems import refuse

_NOT_HTML = Text(
    "the output's name must end in .html, so that it opens in a browser",
    "输出文件名必须以 .html 结尾，才能用浏览器打开",
)


def export_html(
    game: str | Path, output: Path, content: Path | None = None, runner: Runner = IN_PROCESS
) -> Exported:
    """Write a game, with its content or a designer's, as one file that needs no network."""
    if output.suffix.lower() not in (".html", ".htm"):
        raise refuse(_NOT_HTML, output)
    source = load_game(game, content)
    built = build_content(source, ContentRequest(content, "web", runner))
    archives = build_archives(source, built)
    page = game_page(source.game, archives, Launch(content).of(source)).encode()
    write_output(output, page)
    parts = {"runtime": archives.runtime, "game": archives.main}
    parts |= {f"package {name}": archive for name, archive in archives.packages.items()}
    sizes = {name: _base64_length(archive) for name, archive in parts.items()}
    return Exported(output, {"host": len(page) - sum(sizes.values())} | sizes, built.warnings)


def _base64_length(data: bytes) -> int:
    return (len(data) + 2) // 3 * 4
