"""Hold a manifest to its sources, and its last build to the manifest."""

from collections.abc import Iterator
from pathlib import Path

from minicade.art.manifest.model import Manifest, Source
from minicade.art.manifest.reading import read_manifest
from minicade.art.manifest.record import inputs_digest, read_record
from minicade.art.manifest.sources import file_sha256, load_source, provenance_faults
from minicade.art.sheets.defects import Inspection, find_defects
from minicade.core.text import Text
from minicade.support.problems import InputError, Problem, collecting

_NO_HASH = Text(
    'a change would go unseen; add sha256 = "{digest}"',
    '文件若被改动将无法察觉，请加上 sha256 = "{digest}"',
)
_NOT_BUILT = Text(
    "no build of this manifest is on record, so only its sources were checked",
    "这份清单没有构建记录，因此只检查了源文件",
)
_STALE = Text(
    "the build is stale: the manifest or a source has changed since; run `art build` again",
    "构建结果已过期：清单或源文件后来有改动，请重新运行 `art build`",
)
_ALTERED = Text(
    "this built file is stale: it is missing or was changed; run `art build` again",
    "这个构建文件已过期：它已丢失或被改动，请重新运行 `art build`",
)


def verify_art(path: Path, folder: Path | None = None) -> list[Problem]:
    """Errors and warnings. `folder` holds the built files, if they have moved since the build."""
    manifest = read_manifest(path)
    problems = []
    for source in manifest.sources.values():
        problems += _check_source(manifest, source)
    with collecting(problems):
        problems += _check_build(manifest, folder)
    return list(dict.fromkeys(problems))


def inspect_sources(path: Path) -> list[Inspection]:
    """The defects of a manifest's current sources, against their requested sizes and grids."""
    manifest = read_manifest(path)
    inspections = []
    for source in manifest.sources.values():
        if source.status == "current":
            sheet = load_source(manifest, source).sheet
            defects = find_defects(sheet, source.requested_size)
            file = manifest.file_of(source)
            inspections.append(Inspection(file, sheet.image.size, defects, sheet.pixel_art))
    return inspections


def _check_source(manifest: Manifest, source: Source) -> list[Problem]:
    file = manifest.file_of(source)
    is_used = any(sprite.source == source.id for sprite in manifest.sprites.values())
    if source.status != "current" and not is_used and not file.exists():
        return []  # the entry outlives the file, to say why it went
    try:
        digest = file_sha256(file)
    except InputError as error:
        return error.problems
    faults = provenance_faults(manifest, source, digest)
    problems = [manifest.problem(source, fault) for fault in faults]
    if source.sha256 is None:
        problems.append(manifest.problem(source, _NO_HASH.format(digest=digest), "warning"))
    return problems


def _check_build(manifest: Manifest, folder: Path | None) -> Iterator[Problem]:
    record = read_record(manifest.path)
    if record is None:
        yield Problem(manifest.path, None, _NOT_BUILT, "error" if folder else "warning")
        return
    folder = folder or manifest.path.parent / record.folder
    if record.inputs != inputs_digest(manifest):
        yield Problem(folder, None, _STALE)
    for name, digest in record.files.items():
        file = folder / name
        if not file.is_file() or file_sha256(file) != digest:
            yield Problem(file, None, _ALTERED)
