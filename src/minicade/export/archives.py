"""The archives that the web host loads: the runtime, the main package and the others."""

import io
import json
import zipfile
from dataclasses import dataclass
from functools import cache

import deflate

from minicade.core.rules import Json
from minicade.export.assets.shipping import FONT_FILE, ready_to_ship
from minicade.export.assets.subsets import as_woff2
from minicade.export.bundler import bundle
from minicade.export.host_files import host_file
from minicade.studio.content import Content, Package
from minicade.studio.registry import GameSource
from minicade.support.names import readable_json

_SMALLEST = 12  # libdeflate's level, which gives 4% less than zlib's best


@dataclass(frozen=True)
class Archives:
    runtime: bytes
    main: bytes
    packages: dict[str, bytes]
    licences: list[str]  # of the font


def build_archives(source: GameSource, content: Content) -> Archives:
    bundled = bundle(source)
    content = ready_to_ship(source, bundled, content)
    modules = bundled.bytecode()
    # One entry holds them all, since a zip's headers would add 30 bytes to each.
    lengths = [[path, len(code)] for path, code in modules.items()]
    program = {"python": b"".join(modules.values()), "python.json": compact_json(lengths).encode()}
    program["assets.json"] = compact_json(content.assets).encode()
    # Features travel in the archive, where they are compressed.
    program |= {
        f"features/{name}": host_file(f"feature-{name}.js") for name in source.game.features
    }
    packages = {
        name: _archive(_entries(package)) for name, package in sorted(content.packages.items())
    }
    return Archives(
        _runtime(), _archive(_entries(content.main) | program), packages, content.licences
    )


def compact_json(value: Json) -> str:
    value = readable_json(value)  # a game's tools may name things after files
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"), sort_keys=True)


@cache
def _runtime() -> bytes:
    return _archive({"micropython.wasm": host_file("micropython.wasm")})


def _entries(package: Package) -> dict[str, bytes]:
    files = {f"files/{name}": data for name, data in package.files.items()}
    if font := files.pop(f"files/{FONT_FILE}", None):
        files["files/font/display.woff2"] = as_woff2(font)
    return files | {"data.json": compact_json(package.data).encode()}


def _archive(entries: dict[str, bytes]) -> bytes:
    """A stored zip in one gzip stream, which is smaller, and which a browser inflates itself."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, data in sorted(entries.items()):
            # A bare ZipInfo has a fixed date, which keeps exports reproducible.
            entry = zipfile.ZipInfo(name)
            entry.create_system = 3
            archive.writestr(entry, data)
    return bytes(deflate.gzip_compress(buffer.getvalue(), _SMALLEST))
