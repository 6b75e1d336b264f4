"""What `from pygame.locals import *` brings."""

# ruff: noqa: F401, F403
from .color import Color
from .constants import *
from .rect import Rect
