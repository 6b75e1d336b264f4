// A check reads as if it were appended to the program, though the two are in different interpreters.
import { expect, test } from "vitest";
import { checking } from "./checking.ts";

const check = checking("python");

const PROGRAM = `
import json, random
from abc import ABC, abstractmethod
from collections import Counter, deque, namedtuple
from dataclasses import dataclass, field
from datetime import date
from enum import Enum, IntEnum
from fractions import Fraction

RATE, calls = 2, 0
Pair = namedtuple("Pair", "x y")
class Colour(Enum):
    RED = "red"
class Level(IntEnum):
    LOW = 1
class Empty(LookupError):
    def __init__(self, name):
        super().__init__(f"{name} is empty")
        self.name = name
class Shape(ABC):
    @abstractmethod
    def area(self): ...
    def describe(self): return f"{type(self).__name__} {self.area()}"
@dataclass(order=True, frozen=True)
class Book:
    title: str
    year: int = 1836
class Box:
    "Holds things."
    alive = 0
    def __init__(self, items=None):
        self.items = [] if items is None else items
        Box.alive += 1
    def __del__(self): Box.alive -= 1
    def __len__(self): return len(self.items)
    def __getitem__(self, at): return self.items[at]
    def __enter__(self): return self
    def __exit__(self, kind, error, trace): return kind is KeyError
    @property
    def size(self): return len(self.items)
    @classmethod
    def of(cls, *items): return cls([*items])
    def put(self, item): self.items.append(item)
    def take(self):
        if not self.items: raise Empty("box")
        return self.items.pop()
def count():
    global calls
    calls += RATE
def evens():
    yield from range(0, 6, 2)
def values(): return Fraction(1, 3), date(2026, 1, 2), 2 ** 70, 2.0, b"a", {1: {2}}, float("inf")
def queues(): return deque([1, 2]), Counter("aab")
def greet(): print("Hello,", input())
def roll(): return random.randint(1, 6)
def save(path):
    with open(path, "w") as file: json.dump(open("in.txt").read(), file)
def hit(target): target.hp -= 1
def twice(function): return lambda n: function(function(n))
async def later(): return 5
`;

test.each([
  [
    "plain values",
    `from fractions import Fraction\nfrom datetime import date\nassert values() == (Fraction(1, 3), date(2026, 1, 2), 2 ** 70, 2.0, b"a", {1: {2}}, float("inf"))\nassert type(values()[3]) is float`,
  ],
  [
    "a shared list",
    "items = [1]\nbox = Box(items)\nbox.put(2)\nassert items == [1, 2] and box.items is items\nitems.clear()\nbox.items.append(3)\nassert box.take() == 3",
  ],
  ["a list that holds itself", "items = []\nitems.append(items)\nassert Box(items)[0] is items"],
  [
    "a sequence",
    "box = Box.of(3, 1)\nassert len(box) == 2 and 1 in box and sorted(box) == [1, 3] and not Box()",
  ],
  ["a generator", "assert list(evens()) == [0, 2, 4] and next(evens()) == 0"],
  ["a context manager", "with Box() as box:\n    raise KeyError\nassert isinstance(box, Box)"],
  [
    "the library's collections",
    "from collections import deque\nqueue, counts = queues()\nassert isinstance(queue, deque) and list(queue) == [1, 2]\nassert counts == {'a': 2, 'b': 1} and isinstance(counts, dict)\nassert Pair(1, 2) == (1, 2) and Pair(1, 2).y == 2",
  ],
  [
    "enumerations",
    "from enum import Enum\nassert Colour('red') is Colour.RED and isinstance(Colour.RED, Enum) and list(Colour) == [Colour['RED']]\nassert Level.LOW == 1 and Level(1) is Level.LOW",
  ],
  [
    "exceptions",
    "try:\n    Box().take()\nexcept LookupError as error:\n    assert type(error) is Empty and error.name == 'box' and str(error) == 'box is empty'\nelse:\n    assert False\nlab.raises(IndexError, lambda: Box()[0])",
  ],
  [
    "an abstract class",
    "import abc, inspect\nassert issubclass(Shape, abc.ABC) and inspect.isabstract(Shape) and Shape.__abstractmethods__ == {'area'}\nlab.raises(TypeError, Shape)",
  ],
  [
    "a subclass",
    "class Square(Shape):\n    def __init__(self, side):\n        super().__init__()\n        self.side = side\n    def area(self): return self.side ** 2\n    def describe(self): return super().describe() + '!'\nassert Square(3).describe() == 'Square 9!' and Square.__mro__[1] is Shape",
  ],
  [
    "a dataclass",
    "import dataclasses\nassert dataclasses.asdict(Book('Нос')) == {'title': 'Нос', 'year': 1836}\nassert [each.name for each in dataclasses.fields(Book)] == ['title', 'year']\nassert len({Book('a'), Book('a')}) == 1 and max(Book('a'), Book('b')).title == 'b'\nlab.raises(dataclasses.FrozenInstanceError, lambda: setattr(Book('a'), 'year', 1))",
  ],
  [
    "a look inside",
    "import inspect\nassert list(inspect.signature(Box.put).parameters) == ['self', 'item']\nassert isinstance(Box.size, property) and isinstance(vars(Box)['of'], classmethod)\nassert Box.__doc__ == 'Holds things.' and vars(Box()) == {'items': []} and 'put' in dir(Box)\nassert callable(Box().put) and not callable(Box()) and not hasattr(Box(), 'lid')",
  ],
  [
    "a copy",
    "import copy\nbox = Box([[1]])\nassert copy.copy(box).items is box.items and copy.deepcopy(box).items[0] is not box.items[0]",
  ],
  ["an object's end", "box = Box()\nassert Box.alive == 1\ndel box\nassert Box.alive == 0"],
  [
    "the program's globals",
    "RATE = 5\ncount()\nassert calls == 5\nlab.module.RATE = 1\ncount()\nassert calls == 6 and 'Box' in globals() and 'Lid' not in globals()",
  ],
  [
    "input and output",
    "import io\nfrom contextlib import redirect_stdout\nfrom unittest.mock import patch\nwith patch('builtins.input', return_value='Ann') as asked, redirect_stdout(io.StringIO()) as out:\n    greet()\nasked.assert_called_once_with()\nassert out.getvalue() == 'Hello, Ann\\n'\nwith patch('sys.stdin', io.StringIO('Bob')), patch('builtins.print') as said:\n    greet()\nsaid.assert_called_once_with('Hello,', 'Bob')",
  ],
  [
    "chance",
    "import random\nfrom unittest.mock import patch\nrandom.seed(7)\nassert [roll(), roll()] == [random.randint(1, 6), random.randint(1, 6)]\nwith patch('random.randint', return_value=9):\n    assert roll() == 9\nassert roll() < 7\nwith patch('__main__.roll', return_value=0):\n    assert lab.module.roll() == 0",
  ],
  [
    "files",
    "import os\nfrom pathlib import Path\nPath('in.txt').write_text('да')\nsave('out.json')\nimport json\nassert os.path.exists('out.json') and json.load(open('out.json')) == 'да'",
  ],
  [
    "a stub",
    "class Dummy:\n    hp = 3\ndummy = Dummy()\nhit(dummy)\nassert dummy.hp == 2 and Box([dummy])[0] is dummy and twice(lambda n: n * 3)(1) == 9",
  ],
  ["a coroutine", "import asyncio\nassert asyncio.run(later()) == 5"],
])("%s", async (_name, block) => {
  expect((await check(PROGRAM, `# check\n${block}`)).first.message).toBe("");
});

test("what a block replaces is back for the next program", async () => {
  await check(PROGRAM, "# check\nimport math, random\nmath.pi = 3\nrandom.random = None");
  expect((await check("pass", "# check\nimport math\nassert math.pi > 3.14")).status).toBe(
    "passed",
  );
});

test("what cannot cross is the check's mistake, with its line, and fails no learner", async () => {
  await expect(check(PROGRAM, "# check\nimport sys\nBox(sys._getframe())")).rejects.toThrow(
    /checks.txt:3: .*cannot cross.*frame/,
  );
});
