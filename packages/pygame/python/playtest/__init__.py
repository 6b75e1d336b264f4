"""Plays a pygame program that it knows nothing about, and tells what its window showed."""

from .player import Findings, Player
from .verdicts import Game

__all__ = ["Findings", "Game", "Player"]
