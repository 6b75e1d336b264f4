import { isNumber, isWorkWord, ownWords, wordsOf } from "./names.ts";

/** `Анна Иванова` as `annaivanova` and `ivanovaanna` would be: Canvas leaves out the spaces. */
const spellingsOf = (words: readonly string[]) => [
  words.toSorted().join(" "),
  ...words.map((_, at) => [...words.slice(at), ...words.slice(0, at)].join("")),
];

/** Whether each of `some` is a different one of `all`, or its initial. */
function isAmong(some: readonly string[], all: readonly string[]): boolean {
  const left = [...all];
  return some
    .toSorted((a, b) => b.length - a.length)
    .every((word) => {
      const isInitial = word.length === 1 && !isNumber(word);
      const at = isInitial ? left.findIndex((each) => each.startsWith(word)) : left.indexOf(word);
      return at >= 0 && left.splice(at, 1);
    });
}

/** How well a name that `closest` found fits the person. */
export interface Fit {
  /** 0 for their own name, 1 for it with more words, 2 for a part of it. */
  readonly looseness: number;
  /** The words by which it may be someone else's. Two names that differ in these are two people's. */
  readonly sign: string;
  /** True for `Mary Ann Lee` and Ann Lee: another name stands before theirs. */
  readonly isAnother: boolean;
}

export function fitOf(name: string, person: string): Fit {
  const [words, theirs] = [ownWords(name), ownWords(person)];
  const isWhole = theirs.every((word) => words.includes(word));
  const isJoined = spellingsOf(wordsOf(person)).includes(wordsOf(name).join(""));
  if (isJoined || (isWhole && words.length === theirs.length)) {
    return { looseness: 0, sign: "", isAnother: false };
  }
  if (!isWhole) return { looseness: 2, sign: words.toSorted().join(" "), isAnother: false };
  const before = words.slice(
    0,
    words.findIndex((word) => theirs.includes(word)),
  );
  const capitalised = (name.match(/\p{Lu}\p{Ll}+/gu) ?? []).flatMap(wordsOf);
  const names = words.filter((word) => capitalised.includes(word) && !theirs.includes(word));
  const isAnother = before.some((word) => names.includes(word));
  return { looseness: 1, sign: [...before, ...names].join(" "), isAnother };
}

/** Finds people by a name in any order and case, with more words than theirs, or fewer. */
export class NameIndex<Person extends { readonly name: string }> {
  readonly #words = new Map<Person, string[]>();
  readonly #bySpelling = new Map<string, Set<Person>>();
  readonly #byWord = new Map<string, Set<Person>>();

  constructor(people: readonly Person[]) {
    const file = (index: Map<string, Set<Person>>, keys: string[], person: Person) => {
      for (const key of keys) index.set(key, (index.get(key) ?? new Set<Person>()).add(person));
    };
    for (const person of people) {
      const words = wordsOf(person.name);
      this.#words.set(person, words);
      file(this.#bySpelling, spellingsOf(words), person);
      file(this.#byWord, words, person);
    }
  }

  /** Those whom the name fits best. More than one are equally likely. */
  closest(name: string): Person[] {
    const words = wordsOf(name);
    const [sorted = "", joined = ""] = spellingsOf(words);
    const same = this.#bySpelling.get(sorted) ?? this.#bySpelling.get(joined);
    if (same) return [...same];
    const telling = ownWords(name).filter(({ length }) => length > 1);
    const near = [...new Set(telling.flatMap((word) => [...(this.#byWord.get(word) ?? [])]))];
    const theirs = (person: Person) => this.#words.get(person) ?? [];
    // `Иванова Анна Петровна лаб 9` holds all of `Анна Иванова`.
    const whole = near.filter((person) => theirs(person).every((word) => words.includes(word)));
    // `Mary Ann Lee 2` holds `Ann Lee` too, but only as a part of a longer name.
    const isInside = (short: Person, long: Person) =>
      theirs(short).length < theirs(long).length && isAmong(theirs(short), theirs(long));
    if (whole.length > 0) return whole.filter((one) => !whole.some((it) => isInside(one, it)));
    // `Иванова А. 2` is a part of it, unless her own name has a number too.
    return near.filter((person) => {
      const hasNumber = theirs(person).some(isNumber);
      const part = words.filter((word) => !isWorkWord(word) && (hasNumber || !isNumber(word)));
      return isAmong(part, theirs(person));
    });
  }
}
