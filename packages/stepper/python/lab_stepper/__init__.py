"""Records a program step by step. The host's side of each event is in `src/trace.ts`."""

from .driver import perform

__all__ = ["perform"]
