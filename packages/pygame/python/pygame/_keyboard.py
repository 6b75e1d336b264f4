"""The keys: each one's constant, its code, and its name."""

from string import ascii_lowercase, digits

_SILENT = 2**30
"""A key that types no character has this added to its USB usage number."""

_SIGNS = """
    EXCLAIM! QUOTEDBL" HASH# DOLLAR$ PERCENT% AMPERSAND& QUOTE' LEFTPAREN( RIGHTPAREN) ASTERISK*
    PLUS+ COMMA, MINUS- PERIOD. SLASH/ COLON: SEMICOLON; LESS< EQUALS= GREATER> QUESTION? AT@
    LEFTBRACKET[ BACKSLASH\\ RIGHTBRACKET] CARET^ UNDERSCORE_ BACKQUOTE`
"""

_CONTROLS = {"BACKSPACE": 8, "TAB": 9, "RETURN": 13, "ESCAPE": 27, "SPACE": 32, "DELETE": 127}

# Runs of keys from a usage number on, as `CONSTANT ALIAS:name`. The name defaults to the constant.
_RUNS = {
    57: ["CAPSLOCK:caps lock", *(f"F{number}" for number in range(1, 13))],
    70: ["PRINT PRINTSCREEN:print screen", "SCROLLLOCK SCROLLOCK:scroll lock", "BREAK PAUSE:break"],
    73: ["INSERT", "HOME", "PAGEUP:page up"],
    77: ["END", "PAGEDOWN:page down", "RIGHT", "LEFT", "DOWN", "UP", "NUMLOCK NUMLOCKCLEAR"],
    84: ["KP_DIVIDE:[/]", "KP_MULTIPLY:[*]", "KP_MINUS:[-]", "KP_PLUS:[+]", "KP_ENTER:enter"],
    89: [*(f"KP{digit} KP_{digit}:[{digit}]" for digit in "1234567890"), "KP_PERIOD:[.]"],
    102: ["POWER", "KP_EQUALS:equals", "F13", "F14", "F15"],
    117: ["HELP", "MENU"],
    154: ["SYSREQ:sys req"],
    156: ["CLEAR"],
    180: ["EURO CURRENCYUNIT"],
    224: ["LCTRL:left ctrl", "LSHIFT:left shift", "LALT:left alt", "LGUI LMETA LSUPER:left meta"],
    228: ["RCTRL:right ctrl", "RSHIFT:right shift", "RALT:right alt"],
    231: ["RGUI RMETA RSUPER:right meta"],
    257: ["MODE:alt gr"],
}

CODES: dict[str, int] = {}
NAMES: dict[int, str] = {}


def _add(constants: str, code: int, name: str) -> None:
    CODES.update(dict.fromkeys(constants.split(), code))
    NAMES[code] = name


_add("UNKNOWN", 0, "")
for _entry in [*_SIGNS.split(), *(each * 2 for each in ascii_lowercase + digits)]:
    _add(_entry[:-1], ord(_entry[-1]), _entry[-1])
for _constant, _code in _CONTROLS.items():
    _add(_constant, _code, _constant.lower())
for _first, _run in _RUNS.items():
    for _code, _entry in enumerate(_run, _SILENT + _first):
        _constants, _, _name = _entry.partition(":")
        _add(_constants, _code, _name or _constants.split()[0].lower())

BY_NAME = {name: code for code, name in NAMES.items()}

MODIFIERS = {
    CODES[side + name]: bit << (side == "R")
    for name, bit in {"SHIFT": 1, "CTRL": 64, "ALT": 256, "GUI": 1024}.items()
    for side in "LR"
}


def scancode(code: int) -> int:
    """The USB usage number of a key."""
    if code >= _SILENT:
        return code - _SILENT
    return (ascii_lowercase + "1234567890\r\x1b\b\t -=[]\\\\;'`,./").find(chr(code)) + 4
