/** A monster of the night. A subclass changes how it hurts by overriding `damage`. */
export class Mob {
  constructor(
    readonly name: string,
    readonly hp: number,
    readonly power: number,
  ) {}

  damage(armor: number): number {
    return this.power - armor;
  }

  attack(armor: number): number {
    return Math.max(0, this.damage(armor));
  }

  toString(): string {
    return `${this.constructor.name} ${this.name} (${this.hp} hp)`;
  }
}

export class Zombie extends Mob {}

export class Skeleton extends Mob {
  override damage(armor: number): number {
    return this.power - Math.floor(armor / 2);
  }
}

export class Creeper extends Mob {
  override damage(_armor: number): number {
    return this.power + 10;
  }
}

export function nightDamage(mobs: Mob[], armor: number): number {
  return mobs.reduce((total, mob) => total + mob.attack(armor), 0);
}
