"""How a block says that it did not hold. src/host/wire.ts has the kinds."""

from typing import Any

CHECKS = "<checks>"


class Failure(AssertionError):
    def __init__(self, kind: str, **facts: Any) -> None:
        self.facts = {"kind": kind, **facts}


class Ended(BaseException):
    """The block is over, so `except Exception` must not go on with it."""
