"""Plays a pygame program that it knows nothing about, and tells what its window showed."""

from .film import Film, Track
from .player import Player
from .things import Thing

__all__ = ["Film", "Player", "Thing", "Track"]
