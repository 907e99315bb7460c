"""The built host and runtime that the package carries, and their licence notices."""

from collections.abc import Iterable
from pathlib import Path

from minicade.core.text import Text
from minicade.support.problems import refuse

_BUILD = Path(__file__).with_name("host_build")
_FEATURE_LIBRARIES = {"map": ["leaflet"], "qr": ["uqr"], "tracks": ["saxen"]}
_NOT_BUILT = Text(
    "this part of the host is not built; in a checkout, run `make host`",
    "宿主程序的这一部分尚未构建；请在源码目录运行 `make host`",
)
_MICROPYTHON = "Copyright (c) 2013-2025 Damien P. George, and MicroPython's contributors"
_EMSCRIPTEN = "Copyright (c) 2010-2014 Emscripten authors"


def host_file(name: str) -> bytes:
    try:
        return (_BUILD / name).read_bytes()
    except FileNotFoundError:
        raise refuse(_NOT_BUILT, _BUILD / name) from None


def licence_notices(features: Iterable[str] = (), fonts: Iterable[str] = ()) -> str:
    """The notices of all that an export carries. `fonts` are the notices of its fonts."""
    # The runtime's package has no licence file; both its parts use the same MIT terms as ours.
    own = host_file("licence-minicade.txt").decode()
    terms = own[own.index("Permission is hereby granted") :]
    notices = [f"Minicade\n\n{own}"]
    notices.append(
        f"MicroPython, built with Emscripten\n\n{_MICROPYTHON}\n{_EMSCRIPTEN}\n\n{terms}"
    )
    optional = [library for name in features for library in _FEATURE_LIBRARIES.get(name, [])]
    for library in ("fflate", "svgpath", *optional):
        notices.append(f"{library}\n\n{host_file(f'licence-{library}.txt').decode()}")
    notices += dict.fromkeys(fonts)
    return "\n\n".join(notice.replace("\r\n", "\n").strip() for notice in notices) + "\n"
