"""Events and questions for the host."""

import json
from os import fdatasync, read, write
from typing import Any

DESCRIPTOR, RELAY = 9999, 9998

settings: dict[str, Any] = {}
"""What the host passed for this run."""

can_wait = False
"""Whether somebody answers questions."""

# Made now, so that a program which patches `json` does not spoil its own report.
decode = json.JSONDecoder().decode
encode = json.JSONEncoder(separators=(",", ":")).encode


def emit(event: dict[str, Any]) -> None:
    """Tells the host of an event, which has a `kind`."""
    write(DESCRIPTOR, encode({"event": event}).encode())


def ask(question: dict[str, Any]) -> Any:
    """Waits for the host's answer. Where nobody answers, it is None."""
    if not can_wait:
        return None
    write(DESCRIPTOR, encode({"question": question}).encode())
    fdatasync(DESCRIPTOR)
    return decode(b"".join(iter(lambda: read(DESCRIPTOR, 65536), b"")).decode())


def relay(text: str) -> str:
    """The answer of the driver's own part outside this interpreter."""
    return read(DESCRIPTOR, write(RELAY, text.encode())).decode()
