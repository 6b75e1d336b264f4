// What the checker gives to a TypeScript program and its checks. docs/check-files.md describes it.

declare const console: { log(...values: unknown[]): void; error(...values: unknown[]): void };

declare function assert(holds: unknown, said?: string): asserts holds;
declare function assertEqual<T>(actual: T, expected: T, said?: string): void;

type Generate<T> = (pick: (bound: number) => number) => T;

interface Run {
  readonly files: Readonly<Record<string, string>>;
  readonly output: string;
  readonly finished: boolean;
  readonly seconds: number;
}

interface Figure {
  expect(run: Run, value: number, why?: string, before?: number[]): void;
  settle(): void;
}

declare const lab: {
  readonly source: string;
  readonly module: Readonly<Record<string, unknown>>;
  readonly classes: Readonly<Record<string, readonly string[]>>;
  say(ru: string, en?: string): string;
  note(ru: string, en?: string): void;
  fail(ru: string, en?: string): never;
  unchecked(ru: string, en?: string): never;
  seed(seed: number): void;
  raises(kind: abstract new (...args: never) => unknown, action: () => unknown): void;
  printed(action: () => unknown): string;
  run(options?: { files?: Record<string, string>; seed?: number; seconds?: number }): Run;
  figures(text: string): number[];
  figure(
    ru: string,
    en?: string,
    options?: { centimetres?: boolean; signed?: boolean; words?: string[] },
  ): Figure;
  judge(run: Pick<Run, "files" | "output">): void;
  integer(low: number, high: number): Generate<number>;
  choice<const T extends readonly unknown[]>(...options: T): Generate<T[number]>;
  tupleOf<T extends unknown[]>(...parts: { [K in keyof T]: Generate<T[K]> }): Generate<T>;
  listOf<T>(item: Generate<T>, shortest?: number, longest?: number): Generate<T[]>;
  law<T extends object>(
    generators: { [K in keyof T]: Generate<T[K]> },
    body: (values: T) => void,
    runs?: number,
  ): void;
};
