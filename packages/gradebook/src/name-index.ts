import { isNumber, isWorkWord, wordsOf } from "./names.ts";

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
    const telling = words.filter((word) => word.length > 1 && !isNumber(word) && !isWorkWord(word));
    const near = [...new Set(telling.flatMap((word) => [...(this.#byWord.get(word) ?? [])]))];
    const theirs = (person: Person) => this.#words.get(person) ?? [];
    // `Иванова Анна Петровна лаб 9` holds all of `Анна Иванова`.
    const whole = near.filter((person) => theirs(person).every((word) => words.includes(word)));
    if (whole.length > 0) return whole;
    // `Иванова А. 2` is a part of it, unless her own name has a number too.
    return near.filter((person) => {
      const hasNumber = theirs(person).some(isNumber);
      const part = words.filter((word) => !isWorkWord(word) && (hasNumber || !isNumber(word)));
      return isAmong(part, theirs(person));
    });
  }
}
