// Splits a game file or a PGN into what matters, and drops numbers, comments and variations.
import { InputError, lines, type Phrase, unexpected } from "@lab/text";
import type { Color } from "../pieces.ts";
import { winnerIn } from "./heading.ts";
import { parseMove, type WrittenMove } from "./written-move.ts";

/** How deep variations may nest. */
const MAX_VARIATION_DEPTH = 100;

/** A file holds few distinct moves, so each is parsed once; this bounds what is remembered. */
const MAX_REMEMBERED = 50_000;

export type Token = { readonly line: number } & (
  | { readonly type: "heading"; readonly winner: Color | null }
  | { readonly type: "tag"; readonly name: string; readonly value: string }
  | { readonly type: "result"; readonly text: string }
  | { readonly type: "move"; readonly move: WrittenMove }
  | { readonly type: "unknown"; readonly text: string }
);

const WORD = String.raw`[^ {}()\[\];,|$]`;
/** A move may have spaces after its letter, round its arrow and before its promotion. */
const MOVE = [
  String.raw`(?:(?:[KQRBNPКФЛСП♔-♟]\ufe0f?|Кр) (?=\p{L}[1-8]))?`,
  `${WORD}{1,80}`,
  `(?:(?<!\\p{L}[1-8][-x:]?\\p{L}[1-8])(?:(?<=[1-8oо0]) (?:-{1,2}>?|=>|[→xх×:]) ?|(?<=[1-8](?:-{1,2}>?|=>|→)) )(?=\\p{L}[1-8]|[oо0](?!-1))${WORD}{1,80})?`,
  String.raw`(?:(?<=[18]=?)(?: ?\(\p{L}\)| = ?\p{L}|(?<==) \p{L})[+#!?]*)?`,
].join("");
const RESULT = String.raw`(?:1 ?[-:] ?0|0 ?[-:] ?1|(?:1/2|½|0[.,]5) ?[-:] ?(?:1/2|½|0[.,]5)|\*)(?!${WORD})`;
const NUMBER = String.raw`\d{1,9}(?: ?[.…:]+|(?!${WORD}))|[.…]+`;
const TAG = String.raw`\[ ?(\w+) ?["“«](.{0,4096}?)(?<!(?<!\\)\\)["”»] ?\]`;
const NEXT = `[ ,|]*(?:(${RESULT})|(${NUMBER}|\\$\\d+)|(${MOVE})|${TAG}|(.))`;

/** The tags that bear on the verdict are read in any case. */
const KNOWN_TAGS = ["FEN", "Result", "Variant"];

/** Marks and words that comment on a move. */
const REMARK =
  /^(?:[-+=/#!?±∓∞⩲⩱]{1,3}|e\.?p\.?[+#]?|(?:шах|[мп]ат|check|(?:check|stale)?mate)[.!]*|ход|move|(?:белые|ч[её]рные|white|black):)$/i;

export const A_MOVE: Phrase = {
  ru: "ход (например, e4, Кf3 или e2-e4) или победитель (белые, чёрные, ничья)",
  en: "a move (such as e4, Nf3 or e2-e4) or the winner (белые, чёрные, ничья)",
};

export function* tokens(text: string): Generator<Token> {
  const scanner = new Scanner();
  for (const { line, text: content } of lines(text)) {
    yield* scanner.scan(content.replace(/[\p{Pd}\u2212]/gu, "-"), content, line);
  }
  scanner.finish();
}

class Scanner {
  readonly #next = new RegExp(NEXT, "iuy");
  readonly #moves = new Map<string, WrittenMove>();
  /** The lines on which the open comment and each open variation began. */
  #comment: number | undefined;
  readonly #variations: number[] = [];
  /** In the statement's file, `;` may part two moves. In PGN it starts a comment. */
  #hasHeading = false;

  /** `text` is the line with plain dashes, and `original` the same as it was written. */
  *scan(text: string, original: string, line: number): Generator<Token> {
    const next = this.#next;
    next.lastIndex = 0;
    if (this.#comment !== undefined && !this.#closeComment(text)) return;
    if (next.lastIndex === 0 && /^[%#]/.test(text)) return;
    const isFree = next.lastIndex === 0 && this.#variations.length === 0 && !/^[{(;[]/.test(text);
    const winner = isFree ? winnerIn(text) : undefined;
    if (winner !== undefined) {
      this.#hasHeading = true;
      yield { type: "heading", winner, line };
      return;
    }
    for (let match = next.exec(text); match; match = next.exec(text)) {
      const [, result, number, word, name, value = "", sign] = match;
      const isMainLine = this.#variations.length === 0;
      if (number !== undefined) {
        if (isMainLine && text[next.lastIndex] === ")") next.lastIndex += 1;
      } else if (sign !== undefined) {
        if (!this.#obey(sign, text, line)) return;
      } else if (name !== undefined) {
        this.finish();
        const end = text.lastIndexOf(value, next.lastIndex - 2 - value.length);
        const written = original.slice(end, end + value.length);
        const known = KNOWN_TAGS.find((each) => each.toLowerCase() === name.toLowerCase());
        yield {
          type: "tag",
          name: known ?? name,
          value: written.replace(/\\(["\\])/g, "$1"),
          line,
        };
      } else if (isMainLine && result !== undefined) {
        yield { type: "result", text: result, line };
      } else if (isMainLine && word !== undefined) {
        const move = this.#parse(word);
        if (move) yield { type: "move", move, line };
        else if (!REMARK.test(word)) yield { type: "unknown", text: word, line };
      }
    }
  }

  /** Refuses a comment or a variation that is still open. */
  finish(): void {
    const [line, what] = this.#comment ? [this.#comment, "{"] : [this.#variations[0], "("];
    if (line === undefined) return;
    throw new InputError(
      { ru: `скобка «${what}» не закрыта`, en: `this "${what}" is never closed` },
      { line },
    );
  }

  /** Acts on a bracket or a semicolon, and says whether to read on in this line. */
  #obey(sign: string, text: string, line: number): boolean {
    const rest = () => text.slice(this.#next.lastIndex);
    if (sign === "{") {
      this.#comment = line;
      return this.#closeComment(text);
    }
    if (sign === ";")
      return this.#hasHeading && /^ ?(?:\d+\.|\S{0,3}\p{L}[1-8]|[oо0]-[oо0])/iu.test(rest());
    if (sign === "(" && this.#variations.push(line) > MAX_VARIATION_DEPTH) {
      throw new InputError(
        {
          ru: `варианты вложены глубже предела в ${MAX_VARIATION_DEPTH} уровней`,
          en: `variations are nested deeper than the limit of ${MAX_VARIATION_DEPTH}`,
        },
        { line },
      );
    }
    if ("( ,|".includes(sign) || (sign === ")" && this.#variations.pop())) return true;
    const aTag = { ru: 'тег вида [Имя "значение"]', en: 'a tag such as [Name "value"]' };
    throw unexpected(sign + rest(), sign === "[" ? aTag : A_MOVE, { line });
  }

  #closeComment(text: string): boolean {
    const end = text.indexOf("}", this.#next.lastIndex);
    if (end < 0) return false;
    this.#next.lastIndex = end + 1;
    this.#comment = undefined;
    return true;
  }

  #parse(word: string): WrittenMove | undefined {
    const known = this.#moves.get(word);
    if (known) return known;
    const move = parseMove(word);
    if (move && this.#moves.size < MAX_REMEMBERED) this.#moves.set(word, move);
    return move;
  }
}
