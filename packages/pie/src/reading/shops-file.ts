import {
  Amount,
  type Entry,
  fieldsOf,
  fold,
  leadingAmount,
  outline,
  readValue,
  unexpected,
  withoutBullet,
} from "@lab/text";
import type { Offer } from "../offer.ts";
import { Shop } from "../shop.ts";
import { readName } from "./names.ts";
import { OFFER_FIELDS, readOffer } from "./offer-entry.ts";
import { metresIn } from "./units.ts";

const FIELDS = ["расстояние", "продукты"] as const;
const OFFER_DEPTH = 2;

const EXPECTED = {
  heading: {
    ru: "название магазина с двоеточием, а под ним поля с отступом",
    en: "a shop's name and a colon, with its fields indented under it",
  },
  distance: {
    ru: "расстояние с единицей, например «200 м» или «1,5 км»",
    en: 'a distance with its unit, such as "200 м" or "1,5 км"',
  },
  products: {
    ru: "список продуктов на следующих строках, с отступом",
    en: "the products, indented on the lines below",
  },
};

/** Reads the shops in the file's order. Only one product's lines are held at a time. */
export function parseShops(text: string): Shop[] {
  const shops: Shop[] = [];
  let draft: ShopDraft | undefined;
  for (const entry of outline(text, { depth: OFFER_DEPTH, maxLines: 2 * OFFER_FIELDS.length })) {
    if (entry.depth === 0) {
      if (draft) shops.push(draft.finish());
      draft = new ShopDraft(entry);
    } else if (entry.depth < OFFER_DEPTH) draft?.addField(entry);
    else draft?.addUnderField(entry);
  }
  if (draft) shops.push(draft.finish());
  return shops;
}

/** The lines of one shop, as they arrive. */
class ShopDraft {
  readonly #heading: Entry;
  readonly #fields: Entry[] = [];
  readonly #offers: Offer[] = [];
  #isInProducts = false;

  constructor(heading: Entry) {
    if (heading.value !== "") throw unexpected(heading.text, EXPECTED.heading, heading);
    this.#heading = heading;
  }

  addField(field: Entry): void {
    this.#fields.push(field);
    this.#isInProducts = fold(withoutBullet(field.key)) === "продукты";
    // One too many is unknown or repeated, and `fieldsOf` says which.
    if (this.#fields.length > FIELDS.length) this.#checkFields();
  }

  addUnderField(entry: Entry): void {
    if (this.#isInProducts) {
      this.#offers.push(readOffer(entry));
      return;
    }
    // No other field may have lines under it, and `finish` says what is wrong with this one.
    const field = this.#fields.pop();
    if (field) this.#fields.push({ ...field, children: [entry] });
    this.finish();
  }

  finish(): Shop {
    const field = this.#checkFields();
    const products = field("продукты");
    if (!/^(?:|нет|\[\])$/i.test(products.value)) {
      throw unexpected(products.value, EXPECTED.products, products);
    }
    return new Shop(
      readName(withoutBullet(this.#heading.key), this.#heading),
      readValue(field("расстояние"), EXPECTED.distance, parseDistance),
      this.#offers,
    );
  }

  #checkFields() {
    return fieldsOf({ ...this.#heading, children: this.#fields }, FIELDS);
  }
}

function parseDistance(typed: string): Amount | undefined {
  const found = leadingAmount(typed);
  const metres = found && metresIn(found.rest);
  return metres === undefined ? undefined : found?.amount.multiply(new Amount(metres));
}
