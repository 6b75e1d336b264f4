import { ClassicGame, classicBot, type Input, MazeGame } from "@lab/pacman";
import { seededRandom } from "@lab/random";
import { carefulBot, hastyBot, SnowGame, winRate } from "@lab/snow";
import { time } from "../measure.ts";
import { figure, report } from "../report.ts";

const FRAME_MS = 1000 / 60;
const FRAMES_PER_MINUTE = 3600;
const SEEDS = 500;

type Game = SnowGame | ClassicGame | MazeGame;

/** Plays for some minutes at a time, starting a new game whenever one ends. */
function sitting<G extends Game>(newGame: () => G, arrow: (game: G) => Input) {
  let game = newGame();
  return (minutes: number) => {
    for (let frame = 0; frame < minutes * FRAMES_PER_MINUTE; frame++) {
      if (game.isOver) game = newGame();
      game.step(arrow(game), FRAME_MS / 1000);
    }
  };
}

function liveBytes(): number {
  globalThis.gc?.();
  return process.memoryUsage().heapUsed;
}

const random = seededRandom(1);
const blizzard = () => new SnowGame(random, "hard");
const wander = ({ seconds }: Game) =>
  (["left", "up", "right", "down"] as const)[Math.floor(seconds) % 4];

const running = sitting(blizzard, hastyBot);
const minutes = 10;
const { ms } = await time(() => running(minutes));
const stepMs = ms / (minutes * FRAMES_PER_MINUTE);
report(
  "a step of the hardest snow, as a share of a 60 Hz frame",
  stepMs / FRAME_MS,
  { atMost: 1 / 20 },
  `${figure(stepMs * 1000)} µs on average, with the bot and restarts`,
);

const sittings = {
  // Under the first roof, a single game lasts the whole hour.
  "one game of snow": sitting(blizzard, () => "down"),
  "games of snow": running,
  "the classic mode": sitting(() => new ClassicGame(random), classicBot),
  "the maze": sitting(() => new MazeGame(random), wander),
};
for (const [name, playFor] of Object.entries(sittings)) {
  playFor(5);
  const before = liveBytes();
  playFor(60);
  const after = liveBytes();
  const detail = `${figure(before / 1e6)} MB, then ${figure(after / 1e6)} MB`;
  report(`live heap after an hour of ${name}`, after / before, { atMost: 1.05 }, detail);
}

for (const [name, bot] of Object.entries({ careful: carefulBot, hasty: hastyBot })) {
  const rates = (["easy", "normal", "hard"] as const).map((difficulty) => {
    const sources = Array.from({ length: SEEDS }, (_, seed) => seededRandom(seed));
    return `${difficulty} ${figure(100 * winRate(bot, difficulty, sources))}%`;
  });
  console.log(`        the ${name} bot wins, of ${SEEDS} seeds: ${rates.join(", ")}`);
}
