"""Checks that name themselves, whether they pass or fail."""

import time
from collections.abc import Callable
from typing import TypeVar

Found = TypeVar("Found")
SECONDS_TO_WAIT = 90
SECONDS_BETWEEN_LOOKS = 0.2


class Failed(Exception):
    pass


def expect(what: str, holds: object, detail: object = "") -> None:
    if not holds:
        raise Failed(f"{what}\n{str(detail)[:2000]}".strip())
    print(f"  ok: {what}", flush=True)


def wait_for(what: str, look: Callable[[], Found | None]) -> Found:
    """Another program's window and files send no event here, so this looks until it finds."""
    deadline = time.monotonic() + SECONDS_TO_WAIT
    while not (found := look()):
        if time.monotonic() > deadline:
            raise Failed(what)
        time.sleep(SECONDS_BETWEEN_LOOKS)
    return found


def expect_soon(what: str, look: Callable[[], object]) -> None:
    expect(what, wait_for(what, look))
