class Point:
    def __init__(self, r: float, phi: float) -> None:
        raise NotImplementedError

    def __add__(self, other: "Point") -> "Point":
        raise NotImplementedError

    def __eq__(self, other: object) -> bool:
        raise NotImplementedError

    def __str__(self) -> str:
        raise NotImplementedError
