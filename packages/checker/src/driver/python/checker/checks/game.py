from typing import Any

from .client import Client


def play(lab: object, client: Client, aim: Any, rules: dict[str, Any]) -> Any:
    raise NotImplementedError
