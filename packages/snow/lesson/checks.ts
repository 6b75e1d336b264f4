//!common
const ASKED = ["covers", "catchFlake", "movePlayer", "moveSnow", "moveHouse", "step"];
const written = Object.values(lab.classes)
  .flat()
  .filter((name) => !/^(#|constructor$)/.test(name));
const shared = written.filter((name) => ASKED.includes(name)).length;
if (shared < 3 && !(shared > 0 && shared === written.length)) {
  lab.unchecked(
    "Эта игра устроена по-своему, и проверить её автоматически нельзя. Проверкам нужны классы из заготовки: Wall, Snowflake, Player, Game.",
    "This game is built in its own way, so it cannot be checked automatically. The checks need the starter's classes: Wall, Snowflake, Player, Game.",
  );
}
const MOVES = { left: [-1, 0], right: [1, 0], up: [0, -1], down: [0, 1], still: [0, 0] };
const oldFlakes = (game: Game) =>
  game.flakes
    .filter(({ y }) => y !== 0)
    .map(({ x, y }) => [x, y])
    .sort();

//!id wall
//!hint.ru Стена начинается в (x, y) и занимает ровно length клеток: вправо или вниз.
//!hint.en A wall starts at (x, y) and takes exactly length cells, rightwards or downwards.
// check
lab.law(
  { length: lab.integer(1, 4), horizontal: lab.choice(true, false) },
  ({ length, horizontal }) => {
    const wall = new Wall(2, 1, length, horizontal);
    const field = Array.from({ length: 64 }, (_, n) => [Math.floor(n / 8), n % 8]);
    const cells = Array.from({ length }, (_, i) => (horizontal ? [2 + i, 1] : [2, 1 + i]));
    assertEqual(
      field.filter(([x, y]) => wall.covers(x, y)),
      cells,
    );
  },
  20,
);

//!id bouquet
//!hint.ru Цветов семь, и меньше нуля их не бывает. catchFlake возвращает, замёрз ли цветок именно сейчас.
//!hint.en There are seven flowers, and never fewer than none. catchFlake returns whether one froze just now.
// check
lab.law({ caught: lab.integer(1, 25) }, ({ caught }) => {
  const player = new Player(0, 0);
  const froze = Array.from({ length: caught }, () => player.catchFlake()).at(-1);
  assertEqual(player.flowers, Math.max(0, 7 - Math.floor(caught / 3)));
  assertEqual(Boolean(froze), caught % 3 === 0 && caught <= 21);
});

//!common
if (!lab.classes.Game) lab.fail("Класс Game ещё не написан.", "The class Game is not written yet.");

//!id walking
//!hint.ru Сначала найдите новую клетку, потом проверьте её: она на поле и не занята никакой стеной. Ось y направлена вниз.
//!hint.en Work out the new cell first, and then test it: it is on the field, and under no wall of either kind. The y axis points down.
// check
const FREE = Array.from({ length: 20 }, (_, n) => [n % 5, Math.floor(n / 5)]).filter(
  (cell) => !["1,1", "2,1", "3,2", "3,3"].includes(`${cell}`),
);
lab.law(
  { start: lab.choice(...FREE), direction: lab.choice("left", "right", "up", "down", null) },
  ({ start, direction }) => {
    const walls = [new Wall(1, 1, 2, true), new Wall(3, 2, 2, false)];
    const game = new Game(5, 4, walls, new Player(start[0], start[1]), [4, 0]);
    game.movePlayer(direction);
    const [dx, dy] = MOVES[direction ?? "still"];
    const ahead = FREE.find(([x, y]) => x === start[0] + dx && y === start[1] + dy);
    assertEqual([game.player.x, game.player.y], ahead ?? start);
  },
  300,
);

//!id falling
//!hint.ru Снежинка исчезает на горизонтальной стене и за нижним краем; вертикальная ей не мешает. Если удалять из массива, по которому идёт цикл, следующий элемент пропускается.
//!hint.en A flake goes when it meets a horizontal wall or leaves the field; a vertical wall does not stop it. Removing from an array while looping over it skips the next item.
// check
lab.law(
  { cells: lab.listOf(lab.tupleOf(lab.integer(0, 3), lab.choice(0, 1, 3, 4)), 0, 6) },
  ({ cells }) => {
    const walls = [new Wall(0, 2, 2, true), new Wall(3, 1, 3, false)];
    const game = new Game(6, 5, walls, new Player(5, 4), [4, 4]);
    game.flakes.push(...cells.map(([x, y]) => new Snowflake(x, y)));
    game.moveSnow();
    const falling = cells.filter(([x, y]) => y < 4 && !(y === 1 && x < 2));
    assertEqual(oldFlakes(game), falling.map(([x, y]) => [x, y + 1]).sort());
  },
);

//!id snowfall
//!hint.ru После падения добавьте две снежинки в строку 0, в случайные столбцы от 0 до width - 1.
//!hint.en After the fall, add two flakes to row 0, in random columns from 0 to width - 1.
// check
const game = new Game(6, 4, [], new Player(0, 3), [5, 3]);
const columns = new Set<number>();
for (let n = 0; n < 100; n++) {
  game.moveSnow();
  const fresh = game.flakes.filter(({ y }) => y === 0);
  assertEqual(fresh.length, 2);
  for (const { x } of fresh) columns.add(x);
}
assertEqual([...columns].sort(), [0, 1, 2, 3, 4, 5]);

//!id house
//!hint.ru Новая клетка случайна, не совпадает со старой, лежит на поле, не занята стеной, и до неё от игрока не меньше width / 2 шагов.
//!hint.en The new cell is random, is not the old one, is on the field, is under no wall, and is at least width / 2 steps from the player.
// check
lab.law(
  { x: lab.integer(0, 7), y: lab.integer(2, 4) },
  ({ x, y }) => {
    const game = new Game(8, 5, [new Wall(1, 1, 6, true)], new Player(x, y), [7, 0]);
    const houses = ["7,0"];
    for (let n = 0; n < 30; n++) {
      game.moveHouse();
      const [houseX, houseY] = game.house;
      assert(`${game.house}` !== houses.at(-1));
      assert(Number.isInteger(houseX) && houseX >= 0 && houseX < 8);
      assert(Number.isInteger(houseY) && houseY >= 0 && houseY < 5);
      assert(!game.walls[0].covers(houseX, houseY));
      assert(Math.abs(houseX - x) + Math.abs(houseY - y) >= 4);
      houses.push(`${game.house}`);
    }
    const differentPlaces = new Set(houses).size;
    assert(differentPlaces > 3);
  },
  10,
);

//!id catching
//!hint.ru Ловите снежинки дважды: после хода игрока и после падения снега. Пойманная исчезает, а дом переносится, только когда замёрз цветок.
//!hint.en Catch flakes twice: after the player moves, and after the snow falls. A caught flake goes, and the house moves only when a flower freezes.
// check
lab.law(
  { count: lab.integer(1, 7), direction: lab.choice(null, "up"), row: lab.choice(6, 5) },
  ({ count, direction, row }) => {
    const game = new Game(10, 10, [], new Player(2, 7), [3, 9]);
    game.flakes.push(new Snowflake(8, 3));
    for (let n = 0; n < count; n++) game.flakes.push(new Snowflake(2, row));
    game.step(direction);
    const caught = direction === null && row === 5 ? 0 : count;
    assertEqual(oldFlakes(game), [...Array(count - caught).fill([2, 6]), [8, 4]]);
    assertEqual(game.player.flowers, 7 - Math.floor(caught / 3));
    const hasMoved = `${game.house}` !== "3,9";
    assertEqual(hasMoved, caught >= 3);
  },
);

//!id winning
//!hint.ru В конце step сравните клетку игрока с домом. После конца игры step ничего не меняет.
//!hint.en At the end of step, compare the player's cell with the house. Once the game is over, step changes nothing.
// check
lab.law(
  { distance: lab.integer(1, 5) },
  ({ distance }) => {
    const game = new Game(10, 20, [], new Player(0, 18), [distance, 18]);
    for (let n = 0; n < distance; n++) {
      assertEqual(game.status, "playing");
      game.step("right");
    }
    assertEqual(game.status, "won");
    game.step("right");
    assertEqual([game.status, game.player.x], ["won", distance]);
  },
  10,
);

//!id losing
//!hint.ru Игра идёт, пока есть хотя бы один цветок. После конца игры step ничего не меняет.
//!hint.en The game goes on while a flower is left. Once it is over, step changes nothing.
// check
const game = new Game(10, 30, [], new Player(2, 28), [9, 0]);
for (let n = 0; n < 21; n++) {
  assertEqual(game.status, "playing");
  game.flakes.push(new Snowflake(2, 27));
  game.step(null);
}
assertEqual([game.status, game.player.flowers], ["lost", 0]);
game.step("right");
assertEqual([game.status, game.player.x], ["lost", 2]);
