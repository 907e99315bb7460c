"""Workers on a Dask cluster. Dask itself gives a lost worker's chunks to the others."""

import asyncio
import logging
import re
import threading
import time
from concurrent.futures import Future, wait
from contextlib import ExitStack, suppress
from typing import Any

from minicade.core.text import Text
from minicade.studio.sweep.chunks import KEEPS_DYING, work_on
from minicade.studio.sweep.fingerprint import minicade_digest
from minicade.support.problems import InputError, refuse

CONNECT_SECONDS = 5.0
NO_WORKER_SECONDS = 60.0  # a cluster that grows on demand needs time to start its first

_CHECK_SECONDS = 0.5
_RESENDS = 3
_DASK_LOGS = ("distributed", "distributed.client", "tornado.application", "asyncio")
_ADDRESS = re.compile(r"(?:(?:tcp|tls|wss?)://)?(?:[\w.-]+|\[[\da-f:.]+\]):(\d{1,5})", re.ASCII)

_NOT_AN_ADDRESS = Text(
    '"{address}" is not a Dask scheduler\'s address; write it as tcp://HOST:8786',
    "“{address}”不是 Dask 调度器的地址；应写成 tcp://主机:8786",
)
_NOT_INSTALLED = Text(
    '--scheduler needs Dask, which is not installed; run: pip install "dask[distributed]"',
    '--scheduler 需要 Dask，但尚未安装；请运行：pip install "dask[distributed]"',
)
_UNREACHABLE = Text(
    "cannot reach a Dask scheduler at this address ({cause}); check that it is running,"
    " or leave out --scheduler to use this machine",
    "无法连接这个地址上的 Dask 调度器（{cause}）；请确认它已启动，或去掉 --scheduler 改用本机",
)
_LOST = Text(
    "the connection to the scheduler was lost; run the same command again to resume",
    "与调度器的连接已断开；再次运行同一命令即可继续",
)
_NO_WORKERS = Text(
    "the cluster has had no worker for {seconds:g} s; start one with `dask worker {address}`,"
    " and run the same command again to resume",
    "集群已有 {seconds:g} 秒没有工作进程；请用 `dask worker {address}` 启动，"
    "再次运行同一命令即可继续",
)
_CANNOT_RUN = Text(
    "the cluster could not run the work ({cause}); its scheduler and workers need the same"
    " Python, Minicade and Dask as this machine",
    "集群无法执行任务（{cause}）；调度器和工作进程需要与本机相同的 Python、Minicade 和 Dask",
)
_OTHER_CODE = Text(
    "a worker runs another Minicade than this machine, so its results could differ;"
    " install the same one there and restart the worker",
    "有工作进程的 Minicade 与本机不同，结果可能不一致；请安装相同的版本并重启该进程",
)

# Tasks are written for a process of their own, and a Dask worker may have several threads.
_one_at_a_time = threading.Lock()


class Cluster:
    def __init__(self, address: str) -> None:
        self.count = 1
        self._sent: dict[Future[bytes], tuple[bytes, Future[bytes]]] = {}
        self._address = _checked(address)
        try:
            import distributed
        except ImportError:
            raise refuse(_NOT_INSTALLED) from None
        self._dask: Any = distributed
        with ExitStack() as stack:
            # Dask logs tracebacks for troubles that it mends, or that are reported here.
            for log in map(logging.getLogger, _DASK_LOGS):
                stack.callback(log.setLevel, log.level)
                log.setLevel(logging.CRITICAL + 1)
            try:
                self._client = self._dask.Client(
                    self._address, timeout=CONNECT_SECONDS, set_as_default=False
                )
            except (Exception, KeyboardInterrupt) as error:
                if _is_from_ctrl_c(error):
                    stack.pop_all()  # the half-made client would complain as it goes
                    raise KeyboardInterrupt from None
                cause = _in_brief(error.__cause__ or error)
                raise refuse(_UNREACHABLE.format(cause=cause), self._address) from None
            stack.callback(self._hang_up)
            self._executor = self._client.get_executor(pure=False)
            self._count_workers()
            self.close = stack.pop_all().close

    def are_worth_using(self, items: int) -> bool:
        return True

    def submit(self, chunk: bytes) -> Future[bytes]:
        future: Future[bytes] = Future()
        self._sent[future] = (chunk, self._send(chunk))
        future.add_done_callback(lambda done: self._sent.pop(done)[1].cancel())
        return future

    def wait(self, future: Future[bytes]) -> None:
        chunk, attempt = self._sent[future]
        error = self._await(attempt)
        # When a worker dies just as its result is fetched, Dask's executor takes that result
        # for an exception and fails to unpack it. `work_on` itself never raises.
        for _ in range(_RESENDS):
            if isinstance(error, ValueError):
                attempt = self._send(chunk)
                error = self._await(attempt)
        if error:
            raise refuse(self._explain(error), self._address)
        future.set_result(attempt.result())
        if time.monotonic() - self._counted > _CHECK_SECONDS:
            self._count_workers()

    def _send(self, chunk: bytes) -> Future[bytes]:
        if self._client.status != "running":
            raise refuse(_LOST, self._address)
        future: Future[bytes] = self._executor.submit(_work_on_cluster, minicade_digest(), chunk)
        return future

    def _await(self, future: Future[bytes]) -> BaseException | None:
        last_staffed = time.monotonic()
        while not wait([future], _CHECK_SECONDS).done:
            if self._count_workers():
                last_staffed = time.monotonic()
            elif time.monotonic() - last_staffed > NO_WORKER_SECONDS:
                words = _NO_WORKERS.format(seconds=NO_WORKER_SECONDS, address=self._address)
                raise refuse(words, self._address)
        if future.cancelled():
            raise refuse(_LOST, self._address)
        return future.exception()

    def _hang_up(self) -> None:
        # Closing fails if the scheduler has gone, and that must not hide why the sweep ended.
        with suppress(Exception, asyncio.CancelledError):
            self._client.close()

    def _count_workers(self) -> int:
        """Workers come and go, and the chunks in flight follow their number."""
        try:
            present = len(self._client.nthreads())
        except Exception:
            raise refuse(_LOST, self._address) from None
        self.count, self._counted = max(1, present), time.monotonic()
        return present

    def _explain(self, error: BaseException) -> Text:
        if isinstance(error, InputError):
            return _OTHER_CODE
        if isinstance(error, self._dask.KilledWorker):
            return KEEPS_DYING
        if self._client.status != "running":
            return _LOST
        return _CANNOT_RUN.format(cause=_in_brief(error))


def _checked(address: str) -> str:
    """Given an empty address, Dask would start a cluster of its own."""
    parts = _ADDRESS.fullmatch(address.strip().lower().removesuffix("/"))
    if parts is None or not 0 < int(parts[1]) < 2**16:
        raise refuse(_NOT_AN_ADDRESS.format(address=address))
    return parts[0]


def _is_from_ctrl_c(error: BaseException | None) -> bool:
    """A client that is interrupted while it connects may fail again as it tidies up."""
    while error is not None and not isinstance(error, KeyboardInterrupt):
        error = error.__context__
    return error is not None


def _in_brief(error: BaseException) -> str:
    """Dask wraps the system's reason in the details of its own objects."""
    first_sentence = re.split(r"\n|\. ", str(error))[0]
    return first_sentence.rpartition(">: ")[2] or type(error).__name__


def _work_on_cluster(digest: str, chunk: bytes) -> bytes:
    if digest != minicade_digest():
        raise refuse(_OTHER_CODE)
    with _one_at_a_time:
        return work_on(chunk)
