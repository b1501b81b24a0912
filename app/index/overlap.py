"""Letting the end of one piece of work run on another core while the next piece begins."""

from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import AbstractContextManager
from typing import Self, TypeVar

Result = TypeVar("Result")


class Overlap:
    """Runs context managers one after another: each is entered at once, and left on a thread of its own.

    What fails in the leaving is raised by the next `run`, or at the end.
    """

    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(1)
        self._leaving: Future[bool | None] | None = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        with self._thread:
            self._wait()

    def run(self, work: AbstractContextManager[Result]) -> Result:
        self._wait()
        result = work.__enter__()
        self._leaving = self._thread.submit(work.__exit__, None, None, None)
        return result

    def _wait(self) -> None:
        leaving, self._leaving = self._leaving, None
        if leaving:
            leaving.result()
