//!common
const TALL = { centimetres: true, signed: true, words: ["выс", "рост", "height", "tall", "high"] };
const WIDE = { centimetres: true, signed: true, words: ["шир", "wid"] };
const BALLS = { signed: true, words: ["комь", "комо", "комк", "шар", "снежк", "ball", "snowball"] };
const FIGURES = {
  count: lab.figure("Число снеговиков", "The number of snowmen", {
    signed: true,
    words: ["снеговиков", "snowmen"],
  }),
  height: lab.figure("Наибольшая высота, см", "The greatest height, cm", TALL),
  width: lab.figure("Наибольшая ширина, см", "The greatest width, cm", WIDE),
  balls: lab.figure("Наибольшее число комьев", "The most balls", BALLS),
};

/** No two neighbours are equal: that rule has a check of its own. */
const radii: Generate<number[]> = (pick) => {
  const sizes = lab.listOf(lab.integer(0, 7), 1, 10)(pick);
  return sizes.filter((size, at) => size !== sizes[at - 1]).map((size) => 10 + 2 * size);
};

const radiiWithTwins: Generate<number[]> = (pick) => {
  const balls = radii(pick);
  const at = pick(balls.length);
  return balls.toSpliced(at, 0, balls[at]);
};

function stack(balls: number[]): number[][] {
  const snowmen: number[][] = [];
  for (const [at, radius] of balls.entries()) {
    if (at === 0 || balls[at - 1] <= radius) snowmen.push([]);
    snowmen[snowmen.length - 1].push(radius);
  }
  return snowmen;
}

function runOn(balls: number[]): Run {
  const commands = balls.flatMap((radius) => [...Array(radius / 2 - 4).fill("катать"), "положить"]);
  return lab.run({ files: { "snowman.txt": `${[commands.length, ...commands].join("\n")}\n` } });
}

function hold(generator: Generate<number[]>, ...names: (keyof typeof FIGURES)[]): void {
  const law = ({ balls }: { balls: number[] }) => {
    const snowmen = stack(balls);
    const right = {
      count: snowmen.length,
      height: 2 * Math.max(...snowmen.map((each) => each.reduce((sum, radius) => sum + radius))),
      width: 2 * Math.max(...balls),
      balls: Math.max(...snowmen.map((each) => each.length)),
    };
    // Otherwise one figure could pass for another.
    if (new Set(Object.values(right)).size < 4) return;
    const run = runOn(balls);
    const why = lab.say("Радиусы комьев по снеговикам: ", "The radii in each snowman: ");
    const listed = snowmen.map((each) => `[${each.join(", ")}]`).join(", ");
    for (const name of names) {
      const later = Object.values(right).slice(Object.keys(right).indexOf(name) + 1);
      FIGURES[name].expect(run, right[name], why + listed, later);
    }
  };
  lab.law({ balls: generator }, law, 24);
  for (const name of names) FIGURES[name].settle();
}

//!id count
//!hint.ru Ком сравнивают с верхним комом последнего снеговика. Последний снеговик тоже идёт в счёт.
//!hint.en A ball is compared with the top ball of the latest snowman. The last snowman counts too.
// check
hold(radii, "count");
if (Object.keys(lab.classes).length === 0) {
  lab.note(
    "Классов в программе нет. Попробуйте завести их для кома, снеговика и исполнителя.",
    "The program has no classes. Try one each for the ball, the snowman and the builder.",
  );
}

//!id height
//!hint.ru Высота — сумма диаметров, а не радиусов. Новый ком получает радиус 10 см, а дальше растёт по 2 см.
//!hint.en Height is the sum of the diameters, not the radii. A new ball gets a radius of 10 cm, and then grows by 2 cm.
// check
hold(radii, "height");

//!id width
//!hint.ru Ширина — диаметр нижнего кома, два его радиуса. Самый широкий снеговик не всегда самый высокий.
//!hint.en Width is the base's diameter, twice its radius. The widest snowman need not be the tallest.
// check
hold(radii, "width");

//!id balls
//!hint.ru Комья считают у каждого снеговика отдельно. Больше всего их не всегда у самого высокого.
//!hint.en Count each snowman's balls separately. The tallest need not have the most.
// check
// Two large balls make a snowman that few of the others outgrow.
hold((pick) => [...radii(pick), ...lab.choice([], [30, 28])(pick)], "balls");

//!id equal
//!hint.ru Ком ставят только на строго больший. С равного начинается новый снеговик.
//!hint.en A ball goes only on a strictly larger one. An equal ball starts a new snowman.
// check
hold(radiiWithTwins, "count", "balls");
