export type { Direction, Input, Point, Status } from "@lab/arcade";
export { carefulBot, hastyBot, winRate } from "./bots.ts";
export { Bouquet } from "./bouquet.ts";
export { Field, Wall } from "./field.ts";
export { Player } from "./player.ts";
export { SnowGame } from "./snow-game.ts";
export { Snowfall, Snowflake } from "./snowfall.ts";
export { type Difficulty, WEATHER, type Weather } from "./weather.ts";
