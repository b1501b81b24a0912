"""Serving all the threads that wait for the same slow step with one run of it."""

import threading
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from typing import Generic, TypeVar

Request = TypeVar("Request")
Result = TypeVar("Result")


class Batcher(Generic[Request, Result]):
    """Handles waiting requests together. Each is handled by a batch that began after it arrived."""

    def __init__(self, handle: Callable[[Sequence[Request]], Sequence[Result]]) -> None:
        self._handle = handle
        self._changed = threading.Condition()
        self._waiting: list[tuple[Request, Future[Result]]] = []
        self._is_busy = False

    def __call__(self, request: Request) -> Result:
        answer: Future[Result] = Future()
        with self._changed:
            self._waiting.append((request, answer))
            self._changed.wait_for(lambda: answer.done() or not self._is_busy)
            if answer.done():
                return answer.result()
            batch, self._waiting, self._is_busy = self._waiting, [], True
        try:
            for (_, each), result in zip(batch, self._handle([asked for asked, _ in batch]), strict=True):
                each.set_result(result)
        except Exception as error:
            for _, each in batch:
                each.set_exception(error)
        finally:
            with self._changed:
                self._is_busy = False
                self._changed.notify_all()
        return answer.result()
