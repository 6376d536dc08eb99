"""One job at a time, all on one thread: pdfium and the fonts can't be shared between threads."""

import gc
from collections.abc import Callable
from concurrent.futures import Future
from queue import Empty, Queue
from threading import Event
from typing import Any, TypeVar

from generator import interrupts, limits

T = TypeVar("T")
# A wait without an end can't be interrupted on Windows.
_WAIT_SECONDS = 0.2


class Jobs:
    def __init__(self) -> None:
        self._waiting: Queue[tuple[Callable[[], Any], Future[Any]]] = Queue(limits.PREVIEW_JOBS)

    def do(self, job: Callable[[], T]) -> T:
        """The job's result, once it has had its turn. Raises queue.Full if too many are waiting."""
        result: Future[T] = Future()
        self._waiting.put_nowait((job, result))
        return result.result()

    def work(self, stop: Event) -> None:
        """On the main thread, Ctrl-C unwinds the job in hand, which so clears its own scratch files."""
        worked = False
        while not (stop.is_set() or interrupts.came()):
            try:
                job, result = self._waiting.get(timeout=_WAIT_SECONDS)
            except Empty:
                # The command collects garbage seldom, which suits a short run but not a long one.
                if worked:
                    gc.collect()
                worked = False
                continue
            worked = True
            try:
                result.set_result(job())
            except Exception as error:
                result.set_exception(error)
