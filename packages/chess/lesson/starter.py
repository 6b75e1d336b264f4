Square = tuple[int, int]  # The file and the rank, each from 0 to 7: e2 is (4, 1).


class Piece:
    def __init__(self, color: str) -> None:
        self.color = color

    def targets(self, board: dict[Square, "Piece"], start: Square) -> list[Square]:
        """The squares that this piece can go to from `start`."""
        raise NotImplementedError


class King(Piece):
    pass


class Queen(Piece):
    pass


class Rook(Piece):
    pass


class Bishop(Piece):
    pass


class Knight(Piece):
    pass


class Pawn(Piece):
    pass


def play() -> tuple[str, list[str]]:
    """Plays one random game. Returns the winner, "белые" or "чёрные", and moves like "e2-e4"."""
    raise NotImplementedError


if __name__ == "__main__":
    winner, moves = play()
    with open("game.txt", "w", encoding="utf-8") as file:
        print(winner, *moves, sep="\n", file=file)
