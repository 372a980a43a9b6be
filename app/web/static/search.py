"""A site's search worker. It answers as `app.search.worker` does, to scripts/workers.js."""

import asyncio
import json
from collections.abc import Callable

from app.search import tasks

_IDLE_SECONDS = 1.5
_SLICE_SECONDS = 0.05


def main(post: Callable[[str], None], _: object) -> Callable[[str], None]:
    """Return the function that answers a request. If that raises, the page ends this worker."""
    idling: list[asyncio.Task[None]] = []

    def answer(request: str) -> None:
        while idling:
            idling.pop().cancel()
        post(json.dumps(["answer", tasks.run(*json.loads(request))]))
        while tasks.when_idle:
            idling.append(asyncio.create_task(_in_slices(tasks.when_idle.pop())))

    tasks.on_progress.append(lambda share: post(json.dumps(["progress", share])))
    return answer


async def _in_slices(work: Callable[[Callable[[], bool]], None]) -> None:
    """Do idle work a little at a time, since a worker that is busy cannot see the next request."""
    for _ in range(round(_IDLE_SECONDS / _SLICE_SECONDS)):
        work(_for_a_slice())
        await asyncio.sleep(0.001)


def _for_a_slice() -> Callable[[], bool]:
    time_left = tasks.countdown(_SLICE_SECONDS)
    return lambda: time_left() > 0
