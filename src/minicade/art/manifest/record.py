"""The record of a manifest's last build, kept beside it so that `verify` can find the files."""

import json
from pathlib import Path
from typing import Literal

from pydantic import BaseModel, ValidationError

from minicade.art.manifest.model import Manifest
from minicade.art.manifest.sources import file_sha256, sha256
from minicade.core.text import Text
from minicade.support.files import read_json
from minicade.support.problems import refuse

_UNREADABLE = Text(
    "this build record is damaged, or is from a newer Minicade; build again",
    "这份构建记录已损坏，或来自更新版本的 Minicade；请重新构建",
)


class BuildRecord(BaseModel):
    format: Literal[1] = 1
    folder: str  # from the manifest's
    inputs: str  # a digest of everything that the build read
    files: dict[str, str]  # the SHA-256 of each file written, by name


def record_path(manifest: Path) -> Path:
    return manifest.with_name(f"{manifest.name}.lock")


def read_record(manifest: Path) -> BuildRecord | None:
    path = record_path(manifest)
    try:
        return BuildRecord.model_validate(read_json(path)) if path.exists() else None
    except ValidationError:
        raise refuse(_UNREADABLE, path) from None


def inputs_digest(manifest: Manifest) -> str:
    """Changes with any setting or file in use, and not with comments or layout."""
    used = sorted({sprite.source for sprite in manifest.sprites.values()})
    sources = [manifest.sources[name] for name in used]
    entries = [*manifest.atlases.values(), *sources, *manifest.sprites.values()]
    entries += manifest.animations.values()
    files = [manifest.file_of(source) for source in sources]
    files += [manifest.tokens] if manifest.tokens else []
    settings = [entry.model_dump(exclude_defaults=True) for entry in entries]
    state = json.dumps([settings, [file_sha256(file) for file in files]], default=sorted)
    return sha256(state.encode())
