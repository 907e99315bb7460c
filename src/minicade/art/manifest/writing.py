"""Build a manifest into a folder."""

from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from minicade.art.manifest.build import BuiltArt, build_art
from minicade.art.manifest.preview import preview_page
from minicade.art.manifest.record import BuildRecord, inputs_digest, read_record, record_path
from minicade.art.manifest.sources import file_sha256, sha256
from minicade.art.manifest.starter import relative_path
from minicade.core.text import Language
from minicade.support.outputs import write_atomically, write_outputs
from minicade.support.problems import InputError, as_warnings
from minicade.support.progress import Progress, no_progress

PREVIEW = "preview.html"


def write_art(
    path: Path, folder: Path, language: Language = "en", progress: Progress = no_progress
) -> BuiltArt:
    """Write the atlases and the preview page, and record the build beside the manifest."""
    built = build_art(path, progress)
    files = built.files | {PREVIEW: preview_page(built, language).encode()}
    inputs = built.manifest.inputs
    last = _last_record(path)
    own = set(last.files.values()) if last else set()
    write_outputs({folder / name: data for name, data in files.items()}, inputs, own)
    record = BuildRecord(
        folder=relative_path(folder, path.parent),
        inputs=inputs_digest(built.manifest),
        files={name: sha256(data) for name, data in files.items()},
    )
    if last and last.folder == record.folder:
        _remove_leftovers(folder, last, record, inputs)
    warnings = list(built.warnings)
    try:
        write_atomically(record_path(path), f"{record.model_dump_json(indent=1)}\n")
    except InputError as error:  # such as a manifest in a read-only folder
        warnings += as_warnings(error.problems)
    return replace(built, files=files, warnings=warnings)


def _last_record(path: Path) -> BuildRecord | None:
    with suppress(InputError):  # a damaged one is written anew
        return read_record(path)
    return None


def _remove_leftovers(
    folder: Path, last: BuildRecord, record: BuildRecord, inputs: list[Path]
) -> None:
    """Pages that the last build wrote here and this one does not, if nobody has changed them."""
    with suppress(InputError, OSError):
        protected = {file.resolve() for file in inputs}
        for file in list(folder.iterdir()):
            is_leftover = file.name in last.files and file.name not in record.files
            if (
                is_leftover
                and file.resolve() not in protected
                and file_sha256(file) == last.files[file.name]
            ):
                file.unlink()
