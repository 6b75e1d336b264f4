"""A random game of chess under the simple rules: it ends when a king is captured."""

import random
from collections.abc import Iterator

Square = tuple[int, int]
Board = dict[Square, "Piece"]

WHITE, BLACK = "белые", "чёрные"
STRAIGHT = [(1, 0), (0, 1), (-1, 0), (0, -1)]
DIAGONAL = [(1, 1), (1, -1), (-1, 1), (-1, -1)]


def is_on_board(square: Square) -> bool:
    return 0 <= square[0] < 8 and 0 <= square[1] < 8


def name_of(square: Square) -> str:
    return "abcdefgh"[square[0]] + str(square[1] + 1)


class Piece:
    letter = ""
    steps: list[Square] = []
    reach = 7

    def __init__(self, color: str) -> None:
        self.color = color

    def targets(self, board: Board, start: Square) -> Iterator[Square]:
        for dx, dy in self.steps:
            for distance in range(1, self.reach + 1):
                square = (start[0] + dx * distance, start[1] + dy * distance)
                if not is_on_board(square):
                    break
                if square not in board or board[square].color != self.color:
                    yield square
                if square in board:
                    break


class King(Piece):
    letter = "K"
    steps = STRAIGHT + DIAGONAL
    reach = 1


class Queen(Piece):
    letter = "Q"
    steps = STRAIGHT + DIAGONAL


class Rook(Piece):
    letter = "R"
    steps = STRAIGHT


class Bishop(Piece):
    letter = "B"
    steps = DIAGONAL


class Knight(Piece):
    letter = "N"
    steps = [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)]
    reach = 1


class Pawn(Piece):
    def targets(self, board: Board, start: Square) -> Iterator[Square]:
        x, y = start
        forward, home = (1, 1) if self.color == WHITE else (-1, 6)
        one, two = (x, y + forward), (x, y + 2 * forward)
        if one not in board:
            yield one
            if y == home and two not in board:
                yield two
        for square in (x - 1, y + forward), (x + 1, y + forward):
            if square in board and board[square].color != self.color:
                yield square


class Game:
    def __init__(self) -> None:
        self.board: Board = {}
        self.record: list[str] = []
        for x, kind in enumerate([Rook, Knight, Bishop, Queen, King, Bishop, Knight, Rook]):
            self.board[x, 0], self.board[x, 1] = kind(WHITE), Pawn(WHITE)
            self.board[x, 7], self.board[x, 6] = kind(BLACK), Pawn(BLACK)

    def choices(self, color: str) -> list[tuple[Square, list[Square]]]:
        """Each piece that can move, by its square, with the squares that it can go to."""
        own = [(start, piece) for start, piece in self.board.items() if piece.color == color]
        every = [(start, list(piece.targets(self.board, start))) for start, piece in own]
        return [(start, targets) for start, targets in every if targets]

    def move(self, start: Square, end: Square) -> Piece | None:
        """Makes a move, writes it down, and returns the piece that it captured."""
        piece, captured = self.board.pop(start), self.board.get(end)
        text = piece.letter + name_of(start) + ("x" if captured else "-") + name_of(end)
        if isinstance(piece, Pawn) and end[1] in (0, 7):
            piece, text = Queen(piece.color), text + "=Q"
        self.board[end] = piece
        self.record.append(text)
        return captured

    def play(self) -> str:
        """Plays to the end, and returns the result."""
        color, other = WHITE, BLACK
        while choices := self.choices(color):
            start, targets = random.choice(choices)
            if isinstance(self.move(start, random.choice(targets)), King):
                return color
            color, other = other, color
        return "ничья"


if __name__ == "__main__":
    game = Game()
    result = game.play()
    with open("game.txt", "w", encoding="utf-8") as file:
        print(result, *game.record, sep="\n", file=file)
