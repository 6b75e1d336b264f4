"""How much room text takes. The player fits its own glyphs into that room."""

import struct
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache

from . import _assets

_LISTED = [chr(code) for code in [*range(ord(" "), ord("~") + 1), *range(ord("А"), ord("я") + 1)]]

# The widths of the listed characters, in thousandths of the size: Helvetica's, bold and plain.
_BOLD = """
278 333 474 556 556 889 722 238 333 333 389 584 278 333 278 278 556 556 556 556 556 556 556 556
556 556 333 333 584 584 584 611 975 722 722 722 722 667 611 778 722 278 556 722 611 833 722 778
667 778 722 667 611 722 667 944 667 667 611 333 278 333 584 556 333 556 611 556 611 556 333 611
611 278 278 556 278 889 611 611 611 611 389 556 333 611 556 778 556 556 500 389 280 389 584 722
722 722 611 918 667 1093 672 726 726 722 722 833 722 778 722 667 722 611 718 892 667 814 675
1097 1223 928 949 687 722 1129 698 556 606 592 454 804 556 809 546 608 608 573 608 669 608 611
608 611 556 454 556 957 556 685 580 906 988 693 811 562 564 908 596
"""
_PLAIN = """
278 278 355 556 556 889 667 191 333 333 389 584 278 333 278 278 556 556 556 556 556 556 556 556
556 556 278 278 584 584 584 556 1015 667 667 722 722 667 611 778 722 278 500 667 556 833 722 778
667 778 722 667 611 722 667 944 667 667 611 278 278 278 469 556 333 556 556 500 556 556 278 556
556 222 222 500 222 833 556 556 556 556 333 500 278 556 500 722 500 500 500 334 260 334 584 667
656 667 542 677 667 923 604 719 719 583 656 833 722 778 719 667 722 611 635 760 667 740 667 917
938 792 885 656 719 1010 722 556 573 531 365 584 556 669 459 559 559 438 584 688 552 556 542 556
500 458 500 823 500 573 521 802 823 625 719 521 510 750 542
"""


@dataclass(frozen=True)
class Typeface:
    """Its measures are shares of the size."""

    family: int
    """An asset's number; or 0, -1 and -2 for the player's sans-serif, serif and monospace."""
    width: Callable[[str], float]
    ascent: float
    descent: float
    gap: float = 0
    is_bold: bool = False


def _table(widths: str) -> Callable[[str], float]:
    known = dict(zip(_LISTED, map(int, widths.split()), strict=True))
    return lambda character: known.get(character, 600) / 1000


DEFAULT = Typeface(0, _table(_BOLD), 0.8, 0.2, 0.09, is_bold=True)
SANS = Typeface(0, _table(_PLAIN), 0.906, 0.211, 0.033)
SERIF = Typeface(-1, lambda character: SANS.width(character) * 0.9, 0.891, 0.216, 0.042)
MONOSPACE = Typeface(-2, lambda _: 0.6, 0.833, 0.3)


@cache
def from_file(data: bytes) -> Typeface:
    """Reads a TrueType or OpenType font. Raises KeyError or struct.error for anything else."""

    def read(form: str, at: int) -> tuple[int, ...]:
        return struct.unpack_from(f">{form}", data, at)

    entries = (12 + 16 * each for each in range(*read("H", 4)))
    tables = {data[at : at + 4]: read("I", at + 8)[0] for at in entries}
    (em,) = read("H", tables[b"head"] + 18)
    ascent, descent, gap = read("3h", tables[b"hhea"] + 4)
    (measured,) = read("H", tables[b"hhea"] + 34)
    advances = read(f"{2 * measured}H", tables[b"hmtx"])[::2]
    cmap = tables[b"cmap"]
    maps = [cmap + read("I", cmap + 8 + 8 * each)[0] for each in range(*read("H", cmap + 2))]
    # Format 4 maps ranges of characters to glyphs, in four parallel arrays.
    ranges = {read("H", at)[0]: at for at in maps}[4]
    (stride,) = read("H", ranges + 6)

    def glyph(code: int) -> int:
        for at in range(ranges + 14, ranges + 14 + stride, 2):
            last, first, shift, offset = (
                read("H", at + array * stride + 2 * bool(array))[0] for array in range(4)
            )
            if first <= code <= last:
                listed = at + 3 * stride + 2 + offset + 2 * (code - first)
                return ((read("H", listed)[0] if offset else code) + shift) % 2**16
        return 0

    @cache
    def width(character: str) -> float:
        return advances[min(glyph(ord(character)), measured - 1)] / em

    return Typeface(_assets.number(data), width, ascent / em, -descent / em, gap / em)
