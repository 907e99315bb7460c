"""Run an action in a thread, and stream its progress. Hanging up cancels it."""

import asyncio
import json
import logging
import threading
from collections.abc import AsyncIterator
from typing import Any, Literal

from pydantic import BaseModel, ValidationError

from minicade.core.rules import Json
from minicade.core.text import Text
from minicade.studio.panels import Call
from minicade.studio.sweep import open_runner
from minicade.studio_server.workspace import Conflict, Workspace
from minicade.support.problems import InputError, Problem
from minicade.support.progress import Progress

_PROGRESS_SECONDS = 0.2
_BAD_VALUE = Text("{name} cannot have that value: {cause}", "{name} 不能是这个值：{cause}")
_FAULT = Text(
    "Minicade failed here ({cause}); the details are where you started it",
    "Minicade 在这里出错了（{cause}）；详情见启动它的窗口",
)


class Posted(BaseModel):
    """What the page posts."""

    language: Literal["en", "zh"] = "en"
    arguments: dict[str, Any] = {}
    seen: dict[str, str] = {}


class _Cancelled(BaseException):
    """Like `KeyboardInterrupt`, it is never taken for a fault of the game."""


async def answer_lines(
    workspace: Workspace, name: str, posted: Posted, jobs: int | None
) -> AsyncIterator[str]:
    """Lines of `{progress}`, and then one of `{ok, result, problems}`."""
    cancelled, latest = threading.Event(), [0, 0]

    def progress(done: int, total: int) -> None:
        if cancelled.is_set():
            raise _Cancelled
        latest[:] = done, total

    work = asyncio.create_task(asyncio.to_thread(_answer, workspace, name, posted, jobs, progress))
    try:
        while (await asyncio.wait([work], timeout=_PROGRESS_SECONDS))[1]:
            yield json.dumps({"progress": latest}) + "\n"
        yield json.dumps(work.result()) + "\n"
    finally:
        cancelled.set()


def _answer(
    workspace: Workspace, name: str, posted: Posted, jobs: int | None, progress: Progress
) -> Json:
    call = Call(workspace.folder, posted.language)
    answer: Json = {"ok": False}
    problems: list[Problem] = []
    try:
        with open_runner(jobs, progress) as call.runner:
            result = workspace.perform(name, call, posted.arguments, posted.seen)
        answer = {"ok": True, "result": result, "changed": call.changed}
    except _Cancelled:
        pass
    except InputError as error:
        problems, answer["conflict"] = error.problems, isinstance(error, Conflict)
    except ValidationError as error:
        problems = [
            Problem(None, None, _BAD_VALUE.format(name=fault["loc"][0], cause=fault["msg"]))
            for fault in error.errors()
        ]
    except Exception as error:
        logging.getLogger("minicade").exception(name)
        problems = [Problem(None, None, _FAULT.format(cause=type(error).__name__))]
    return answer | {"problems": [call.problem(each) for each in problems + call.warnings]}
