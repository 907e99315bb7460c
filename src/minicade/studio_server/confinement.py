"""Keep the Studio's reading and writing inside the project."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from minicade.core.text import Text
from minicade.studio.panels import Call
from minicade.support.cache import cache_folder
from minicade.support.file_watch import watching_files
from minicade.support.folders import links_under, real_path
from minicade.support.problems import Problem

_MINICADE = Path(__file__).resolve().parents[1]
_LEADS_OUT = Text(
    "this link leads outside the project, so the Studio does not use it; put a copy here",
    "这个链接指向项目之外，工作台不会使用它；请把文件复制进来",
)


@contextmanager
def confined(call: Call, note_change: Callable[[Path], object] | None = None) -> Iterator[None]:
    """Besides the project, it may use Minicade's cache, and read Minicade's own files."""

    def is_in_project(path: Path, *own_folders: Path) -> bool:
        is_own = any(real_path(path).is_relative_to(each.resolve()) for each in own_folders)
        if is_own and not path.is_relative_to(call.folder):
            return False
        call.inside(path.absolute())
        return True

    def before_change(path: Path) -> None:
        if is_in_project(path, cache_folder()) and note_change:
            note_change(path)

    def before_read(path: Path) -> None:
        is_in_project(path, cache_folder(), _MINICADE)

    with watching_files(call.warnings.append, before_change, before_read):
        yield


def links_out(call: Call) -> list[Problem]:
    """A game may pass over a file that it cannot read, so each such link is named."""
    links = (link for link in links_under(call.folder) if not call.holds(link))
    return [Problem(link, None, _LEADS_OUT, "warning") for link in links]
