import { seededRandom } from "@lab/random";
import { lab } from "./lab.ts";

export const ARROWS = { up: "\x1b[A", down: "\x1b[B", right: "\x1b[C", left: "\x1b[D" };
export const LEAVE = "\x1b[0m\x1b[2J\x1b[H\x1b[?7h\x1b[?25h\x1b[?1049l";

/** The lines that a terminal would show after this output. */
function render(output) {
  let [lines, row, column] = [[], 0, 0];
  for (const piece of output.split("\x1b")) {
    const [, numbers, command, text] = /^(?:\[([?\d;]*)(\w))?(.*)$/s.exec(piece);
    if (command === "J") lines = [];
    if (command === "H") [row, column] = (numbers || "1;1").split(";").map((n) => n - 1);
    for (const glyph of text) {
      lines[row] ??= [];
      lines[row][column++] = glyph;
    }
  }
  return Array.from(lines, (line = []) => Array.from(line, (glyph = " ") => glyph).join(""));
}

/** Runs `lab run` in a scripted terminal, and then quits. `screen` is the game's last frame. */
export function play(args, steps, { size = { columns: 80, rows: 24 }, quit = "q", env } = {}) {
  const result = lab(["run", ...args], {
    files: { "script.json": JSON.stringify({ size, steps: [...steps, { keys: quit }] }) },
    env: {
      TERM: "xterm",
      NODE_OPTIONS: `--import ${new URL("scripted-terminal.js", import.meta.url)}`,
      ...env,
    },
  });
  const [during, after] = result.stdout.split(LEAVE);
  const lines = render(during);
  return { ...result, lines, screen: lines.join("\n"), after };
}

/** Lets a bot play a game to its end, and gives the keys that it pressed. */
export function record(newGame, seed, bot, ms) {
  const game = newGame(seededRandom(seed));
  const steps = [];
  while (!game.isOver && steps.length < 20_000) {
    const arrow = bot(game);
    game.step(arrow, 0);
    game.step(undefined, ms / 1000);
    steps.push({ keys: ARROWS[arrow], ms });
  }
  return { game, steps };
}
