"""The standard streams that a program gets."""

import io
import os
import sys
from collections.abc import Buffer
from contextlib import suppress

from .problems import PROGRAM, Stop, callers


class Console(io.RawIOBase):
    """Keeps what is printed, and the learner's line that printed first."""

    def __init__(self, limit: int) -> None:
        self.limit = limit
        self.data = bytearray()
        self.first_line: int | None = None
        self.overflowed = False

    def attach(self, stdin: str = "") -> None:
        # Real wrappers, because programs call `reconfigure` or wrap `buffer` to get UTF-8.
        sys.stdin = io.TextIOWrapper(io.BytesIO(stdin.encode()), "utf-8")
        sys.stdout = io.TextIOWrapper(self, "utf-8", "replace", write_through=True)  # pyright: ignore[reportArgumentType]
        sys.stderr = sys.stdout
        sys.__dict__.update(__stdout__=sys.stdout, __stderr__=sys.stdout)

    def writable(self) -> bool:
        return True

    def close(self) -> None:
        """Stays open when a wrapper that the program made is collected."""

    def write(self, data: Buffer, /) -> int:
        chunk = bytes(data)
        if self.overflowed:
            # The program swallowed the Stop. The host counts these bytes too, and ends it.
            return os.write(1, chunk)
        if chunk and self.first_line is None:
            own = (each for each in callers(sys._getframe()) if each.f_code.co_filename == PROGRAM)
            self.first_line = next((frame.f_lineno for frame in own), None)
        self.data += chunk[: self.limit + 1]
        if len(self.data) > self.limit:
            self.overflowed = True
            raise Stop("output")
        return len(chunk)

    def text(self) -> str:
        """All that was printed, with what a wrapper of the program's own still holds."""
        if not self.overflowed and isinstance(sys.stdout, io.TextIOWrapper):
            with suppress(ValueError):
                sys.stdout.flush()
        return self.data.decode("utf-8", "replace")
