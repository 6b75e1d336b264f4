export class Mob {
  constructor(name: string, hp: number, power: number) {}

  damage(armor: number): number {
    throw new Error("Not implemented");
  }

  attack(armor: number): number {
    throw new Error("Not implemented");
  }

  toString(): string {
    throw new Error("Not implemented");
  }
}

export class Zombie extends Mob {}

export class Skeleton extends Mob {
  override damage(armor: number): number {
    throw new Error("Not implemented");
  }
}

export class Creeper extends Mob {
  override damage(armor: number): number {
    throw new Error("Not implemented");
  }
}

export function nightDamage(mobs: Mob[], armor: number): number {
  throw new Error("Not implemented");
}
