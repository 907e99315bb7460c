"""Report a fault in a game's own Python as a problem, with no traceback."""

import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from minicade.support.problems import InputError, refuse


@contextmanager
def blaming(folder: Path) -> Iterator[None]:
    """Turn an exception from a game's own code into a problem at its file and line."""
    try:
        yield
    except InputError:
        raise
    except SyntaxError as error:
        raise refuse(
            f"SyntaxError: {error.msg}", Path(error.filename or folder), error.lineno
        ) from None
    except Exception as error:
        frames = traceback.extract_tb(error.__traceback__)
        own = [frame for frame in frames if Path(frame.filename).is_relative_to(folder)]
        frame = (own or frames)[-1]
        raise refuse(
            f"{type(error).__name__}: {error}", Path(frame.filename), frame.lineno
        ) from error
