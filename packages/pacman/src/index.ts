export type { Direction, Input, Point, Status } from "@lab/arcade";
export { classicBot, mazeBot } from "./bots.ts";
export { Circle, Pacman, Pellet } from "./circles.ts";
export { ClassicGame } from "./classic-game.ts";
export {
  Ambusher,
  Chaser,
  Coward,
  Flanker,
  Ghost,
  type GhostState,
  type Hunt,
  type Post,
} from "./ghosts.ts";
export { MAZE, Maze } from "./maze.ts";
export { MazeGame, type Phase } from "./maze-game.ts";
export { Hero, Walker } from "./walker.ts";
