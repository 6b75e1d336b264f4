/** The player's flowers, which are also his lives. */
export class Bouquet {
  static readonly FLOWERS = 7;
  static readonly FLAKES_PER_FLOWER = 3;
  #caught = 0;

  /** Every flake caught so far. */
  get caught(): number {
    return this.#caught;
  }

  /** The flowers that have not frozen. */
  get flowers(): number {
    return Bouquet.FLOWERS - Math.floor(this.#caught / Bouquet.FLAKES_PER_FLOWER);
  }

  /** The flakes that count towards the next frozen flower: 0, 1 or 2. */
  get frost(): number {
    return this.#caught % Bouquet.FLAKES_PER_FLOWER;
  }

  /** Takes a flake, and says whether it froze a flower. */
  catchFlake(): boolean {
    if (this.flowers === 0) return false;
    this.#caught++;
    return this.frost === 0;
  }
}
