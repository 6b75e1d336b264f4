"""The full rules on a string, in Russian short notation that never says which piece of two moved.

A pawn on the last rank stays a pawn, a long game is a draw, and the last board is printed.
"""

from random import Random, random

# Ten columns and twelve rows: a step off the board lands on a space.
ROWS = ["", "", "RNBQKBNR", "P" * 8, *["." * 8] * 4, "p" * 8, "rnbqkbnr", "", ""]
LINES, SLANTS = (1, -1, 10, -10), (9, 11, -9, -11)
WAYS = {"R": LINES, "B": SLANTS, "N": (8, 12, 19, 21, -8, -12, -19, -21)}
WAYS["Q"] = WAYS["K"] = LINES + SLANTS
БУКВЫ = {"K": "Кр", "Q": "Ф", "R": "Л", "B": "С", "N": "К", "P": ""}


class Доска:
    def __init__(self, cells: str, white: bool) -> None:
        self.cells, self.white = cells, white
        self.foes = "kqrbnp" if white else "KQRBNP"

    def reach(self, at: int, kind: str) -> list[int]:
        cells, found = self.cells, []
        if kind == "P":
            up = 10 if self.white else -10
            if cells[at + up] == ".":
                found.append(at + up)
                if at // 10 == (3 if self.white else 8) and cells[at + 2 * up] == ".":
                    found.append(at + 2 * up)
            return found + [to for to in (at + up - 1, at + up + 1) if cells[to] in self.foes]
        for way in WAYS[kind]:
            to = at + way
            while kind in "QRB" and cells[to] == ".":
                found.append(to)
                to += way
            if cells[to] in "." + self.foes:
                found.append(to)
        return found

    def in_check(self) -> bool:
        king = self.cells.index("K" if self.white else "k")
        return any(self.cells[to].upper() == k for k in БУКВЫ for to in self.reach(king, k))

    def after(self, at: int, to: int) -> str:
        cells = list(self.cells)
        cells[to], cells[at] = cells[at], "."
        return "".join(cells)

    def any_move(self, dice: Random) -> tuple[int, int] | None:
        own = [at for at, cell in enumerate(self.cells) if cell in self.foes.swapcase()]
        for at in dice.sample(own, len(own)):
            targets = self.reach(at, self.cells[at].upper())
            dice.shuffle(targets)
            for to in targets:
                if not Доска(self.after(at, to), self.white).in_check():
                    return at, to
        return None


доска = Доска("".join(f" {row:9}" for row in ROWS), True)
итог, ходы, кости = "Ничья", "", Random(random())
for n in range(300):
    ход = доска.any_move(кости)
    if ход is None:
        итог = ("Победили " + ("черные" if доска.white else "белые")) if доска.in_check() else "Пат"
        break
    at, to = ход
    буква = БУКВЫ[доска.cells[at].upper()]
    if доска.cells[to] != ".":
        буква = (буква or " abcdefgh"[at % 10]) + ":"
    ходы += f"\n{n // 2 + 1}. " if доска.white else " "
    ходы += f"{буква}{' abcdefgh'[to % 10]}{to // 10 - 1}"
    доска = Доска(доска.after(at, to), not доска.white)

print(*(доска.cells[row : row + 10] for row in range(90, 10, -10)), sep="\n")
with open("партия.txt", "w", encoding="cp1251") as файл:
    файл.write(итог + ходы)
