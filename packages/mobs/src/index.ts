export { Creeper, Mob, nightDamage, Skeleton, Zombie } from "./mob.ts";
