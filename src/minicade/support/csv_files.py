"""Write rows as CSV that a spreadsheet opens safely, with Chinese intact."""

import csv
import shutil
import tempfile
import unicodedata
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TypeAlias

from minicade.core.text import Language, Text, say
from minicade.support.outputs import protect_sources, refusing_unwritable, replacing_output
from minicade.support.problems import refuse

Cell: TypeAlias = Text | str | float | None
Row: TypeAlias = Sequence[Cell]
RowSink: TypeAlias = Callable[[Row], None]

_A_FOLDER = Text("this is a folder; name a file", "这是一个文件夹，请指定文件名")


def no_rows(row: Row) -> None:
    """Keep nothing."""


def write_csv(
    path: Path,
    headings: Row,
    rows: Iterable[Row],
    language: Language = "en",
    sources: Iterable[Path] = (),
) -> None:
    """Write all the rows. A short row is padded, and no file of `sources` is ever replaced."""
    with open_csv(path, headings, language, sources) as write_row:
        for row in rows:
            write_row(row)


@contextmanager
def open_csv(
    path: Path | None, headings: Row, language: Language = "en", sources: Iterable[Path] = ()
) -> Iterator[RowSink]:
    """Like `write_csv`, a row at a time. The file appears only if the block ends well."""
    if path is None:
        yield no_rows
        return
    with refusing_unwritable(path):
        if path.is_dir():
            raise refuse(_A_FOLDER, path)
        protect_sources([path], sources)
        path.parent.mkdir(parents=True, exist_ok=True)
        # It has no name, so even a sweep that is killed leaves nothing behind.
        file = tempfile.TemporaryFile(  # noqa: SIM115 - closed below
            "w+", encoding="utf-8", errors="replace", newline="", dir=path.parent
        )
    writer = csv.writer(file)

    def write_row(row: Row) -> None:
        cells = [_inert(cell, language) for cell in row]
        with refusing_unwritable(path):
            writer.writerow(cells + [None] * (len(headings) - len(cells)))

    try:
        write_row(headings)
        yield write_row
        # Without the byte order mark, Excel reads UTF-8 in the system's code page.
        with (
            replacing_output(path) as whole,
            whole.open("w", encoding="utf-8-sig", newline="") as copy,
        ):
            file.seek(0)
            shutil.copyfileobj(file, copy)
    finally:
        with suppress(OSError):
            file.close()


def _inert(cell: Cell, language: Language) -> str | float | None:
    """A spreadsheet would run text that starts like a formula, also in full-width signs."""
    if isinstance(cell, bool):
        return int(cell)
    if not isinstance(cell, Text | str):
        return cell
    text = say(cell, language).replace("\0", "\ufffd")
    start = unicodedata.normalize("NFKC", text.lstrip()[:1])
    return f"'{text}" if start in ("=", "+", "-", "@") or text.startswith(("\t", "\r")) else text
