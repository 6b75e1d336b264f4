import { fold, requireText } from "@lab/text";

/** The words of a name in one spelling and order: `Пшеничная мука` is `мука пшеничная`. */
function keyOf(name: string): string {
  const folded = fold(name).replace(/["«»„“”]/g, "");
  return /[ -]/.test(folded) ? folded.split(/[ -]+/).sort().join(" ") : folded;
}

/** Something to buy, perhaps of one variety: `яблоко (Антоновка)`. */
export class Product {
  readonly name: string;
  readonly variety: string | undefined;
  /** The same for every variety of it. */
  readonly kind: string;
  /** The same for every spelling of it. With no variety, it is the `kind`. */
  readonly key: string;

  constructor(name: string, variety?: string) {
    this.name = requireText("name", name);
    this.variety = variety === undefined ? undefined : requireText("variety", variety);
    this.kind = keyOf(name);
    this.key = variety === undefined ? this.kind : `${this.kind}\n${keyOf(variety)}`;
  }

  /** `яблоко (Антоновка)`. */
  toString(): string {
    return this.variety === undefined ? this.name : `${this.name} (${this.variety})`;
  }
}
