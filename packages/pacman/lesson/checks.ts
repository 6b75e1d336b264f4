//!common
const ASKED = ["move", "keepInside", "touches", "grow", "addPellet", "step"];
const written = Object.values(lab.classes)
  .flat()
  .filter((name) => !/^(#|constructor$)/.test(name));
const shared = written.filter((name) => ASKED.includes(name)).length;
if (shared < 3 && !(shared > 0 && shared === written.length)) {
  lab.unchecked(
    "Эта игра устроена по-своему, и проверить её автоматически нельзя. Проверкам нужны классы из заготовки: Pellet, Pacman, Game.",
    "This game is built in its own way, so it cannot be checked automatically. The checks need the starter's classes: Pellet, Pacman, Game.",
  );
}
const MOVES = { left: [-4, 0], right: [4, 0], up: [0, -4], down: [0, 4], still: [0, 0] };
const anyDirection = lab.choice("left", "right", "up", "down", null);

//!id move
//!hint.ru Шаг — 4 пикселя. Ось y направлена вниз, а при null Пакман стоит.
//!hint.en A move is 4 pixels. The y axis points down, and with null Pac-Man stays put.
// check
lab.law(
  { x: lab.integer(20, 90), y: lab.integer(20, 90), direction: anyDirection },
  ({ x, y, direction }) => {
    const pacman = new Pacman(x, y, 15);
    pacman.move(direction);
    const [dx, dy] = MOVES[direction ?? "still"];
    assertEqual([pacman.x, pacman.y], [x + dx, y + dy]);
  },
);

//!id edges
//!hint.ru На поле должен остаться весь круг: центр не ближе радиуса к каждому из четырёх краёв.
//!hint.en The whole circle stays on the field: its centre is at least a radius from each of the four edges.
// check
lab.law(
  { x: lab.integer(-20, 140), y: lab.integer(-20, 100), radius: lab.integer(10, 30) },
  ({ x, y, radius }) => {
    const pacman = new Pacman(x, y, radius);
    pacman.keepInside(120, 80);
    assertEqual(pacman.x, Math.min(Math.max(x, radius), 120 - radius));
    assertEqual(pacman.y, Math.min(Math.max(y, radius), 80 - radius));
  },
);

//!id touches
//!hint.ru Сравните расстояние между центрами с суммой обоих радиусов. Равенство — тоже касание.
//!hint.en Compare the distance between the centres with the sum of both radii. Equal counts as touching.
// check
assertEqual(new Pacman(50, 50, 15).touches(new Pellet(70, 50)), true);
lab.law(
  { x: lab.integer(25, 75), y: lab.integer(35, 85), radius: lab.integer(10, 25) },
  ({ x, y, radius }) => {
    const gap = (x - 50) ** 2 + (y - 60) ** 2 - (radius + 5) ** 2;
    // Math.hypot may be out by its last digit, so an exact touch at a slant is not tried.
    if (gap !== 0)
      assertEqual(Boolean(new Pacman(50, 60, radius).touches(new Pellet(x, y))), gap < 0);
  },
  100,
);

//!id grow
//!hint.ru grow увеличивает радиус самого Пакмана на 1.
//!hint.en grow adds 1 to Pac-Man's own radius.
// check
lab.law(
  { radius: lab.integer(10, 40) },
  ({ radius }) => {
    const pacman = new Pacman(50, 60, radius);
    pacman.grow();
    assertEqual(pacman.radius, radius + 1);
  },
  10,
);

//!common
if (!lab.classes.Game) lab.fail("Класс Game ещё не написан.", "The class Game is not written yet.");

//!id pellets
//!hint.ru Выберите x по ширине, а y по высоте, отступив от краёв на радиус еды. Массив еды у каждой игры свой.
//!hint.en Choose x along the width and y along the height, a pellet's radius away from the edges. Each game has an array of its own.
// check
const places = new Set<string>();
for (let n = 0; n < 200; n++) {
  const [width, height] = n % 2 ? [100, 300] : [300, 100];
  const game = new Game(width, height);
  game.addPellet();
  assertEqual(game.pellets.length, 1);
  const { x, y } = game.pellets[0];
  if (!(x >= 5 && x <= width - 5 && y >= 5 && y <= height - 5)) {
    lab.fail(
      `Еда в точке (${x}, ${y}) выходит за край поля ${width} × ${height}.`,
      `A pellet at (${x}, ${y}) sticks out of a field of ${width} × ${height}.`,
    );
  }
  places.add(`${width} ${x < width / 2} ${y < height / 2}`);
}
if (places.size < 8) {
  lab.fail(
    "Еда появляется не по всему полю: в какую-то его четверть она не попала ни разу из 100.",
    "Pellets do not turn up all over the field: one quarter of it got none out of 100.",
  );
}

//!id steering
//!hint.ru Пакман начинает в центре с радиусом 15. step вызывает его move, а затем keepInside.
//!hint.en Pac-Man starts in the centre with a radius of 15. step calls his move, and then keepInside.
// check
lab.law({ directions: lab.listOf(anyDirection, 0, 20) }, ({ directions }) => {
  const game = new Game(48, 40);
  let [x, y] = [24, 20];
  for (const direction of directions) {
    game.step(direction);
    const [dx, dy] = MOVES[direction ?? "still"];
    [x, y] = [Math.min(Math.max(x + dx, 15), 33), Math.min(Math.max(y + dy, 15), 25)];
  }
  assertEqual([game.pacman.x, game.pacman.y], [x, y]);
});

//!id eating
//!hint.ru Сначала ход, потом еда, причём вся, которой он коснулся. Если удалять из массива, по которому идёт цикл, следующий элемент пропускается.
//!hint.en He moves first, and then eats every pellet that he touches. Removing from an array while looping over it skips the next item.
// check
lab.law({ xs: lab.listOf(lab.choice(222, 20, 380), 0, 5) }, ({ xs }) => {
  const game = new Game(400, 200);
  game.pellets.push(...xs.map((x) => new Pellet(x, 100)));
  game.step("right");
  const far = xs.filter((x) => x !== 222);
  const eaten = xs.length - far.length;
  assertEqual(game.pellets.map((pellet) => pellet.x).sort(), far.sort());
  assertEqual(game.score, eaten);
  assertEqual(game.pacman.radius, 15 + eaten);
  game.pellets.push(new Pellet(204, 100));
  game.step(null);
  assertEqual(game.score, eaten + 1);
});

//!id timer
//!hint.ru Считайте шаги в самой игре, даже когда Пакман стоит. Еда появляется на шагах 60, 120, 180…
//!hint.en Count the steps in the game itself, even while Pac-Man stands still. Pellets come on steps 60, 120, 180…
// check
lab.law(
  { steps: lab.choice(1, 59, 60, 61, 119, 120, 180) },
  ({ steps }) => {
    const game = new Game(4000, 4000);
    for (let n = 0; n < steps; n++) game.step(null);
    assertEqual(game.pellets.length + game.score, Math.floor(steps / 60));
  },
  20,
);
