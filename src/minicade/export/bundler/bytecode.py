"""Compile modules, so that a player's device need not. Tracebacks keep their lines."""

import re
import subprocess
import tempfile
from functools import lru_cache
from importlib.metadata import version
from pathlib import Path

import mpy_cross

from minicade.studio.assets.cache import cached
from minicade.support.problems import refuse

_VERSION = version("mpy-cross").encode()


@lru_cache(maxsize=1024)
def compiled(path: str, source: str) -> bytes:
    """The `.mpy` of the module that the device knows as `path`."""
    return cached(lambda: _compile(path, source), _VERSION, path.encode(), source.encode())


def _compile(path: str, source: str) -> bytes:
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "in.py").write_bytes(source.encode())
        arguments = ("-s", f"/{path}", "-o", "out.mpy", "in.py")
        compiler = mpy_cross.run(*arguments, cwd=folder, stderr=subprocess.PIPE)
        said = compiler.communicate()[1].decode(errors="replace").strip()
        if compiler.returncode:
            line = re.search(r"line (\d+)", said)
            raise refuse(f"MicroPython: {said.splitlines()[-1]}", path, line and int(line[1]))
        return Path(folder, "out.mpy").read_bytes()
