import type { Lesson, Report, RuntimeName } from "@lab/checker";
import type { Version, Work } from "@lab/gradebook/drafts";
import type { Phrase } from "@lab/text";
import { useMemo, useState } from "react";
import { Deletions } from "../drafts/deletions.ts";
import { Solution } from "../drafts/solution.ts";
import { changeDraft, useDrafts } from "../drafts/storage.ts";
import { edited, isSameWork, keeping, replacing, versionOf } from "../drafts/versions.ts";
import { chosenRuntime, useChosenRuntime } from "../runtime/runtimes.ts";

/** The last change that was not typed. It can be undone until the next key. */
export interface Replacement {
  readonly name: string;
  readonly before: Work;
  readonly after: Work;
  readonly how: Phrase;
}

/** A lesson's draft in the chosen language, and every way in which it changes. */
export interface Drafting {
  /** Such as `mobs/python`. */
  readonly name: string;
  readonly solution: Solution;
  readonly earlier: readonly Version[];
  readonly replaced: Replacement | undefined;
  solutionIn(runtime: RuntimeName): Solution;
  /** An edit that loses nothing, such as a new file. */
  edit(work: Work): void;
  /** Typing in one file. A large deletion leaves a version in the history. */
  type(path: string, text: string): void;
  /** Puts other files in the draft's place, which goes to the history. */
  replace(work: Work, how: Phrase, runtime?: RuntimeName): void;
  /** Notes a check's mark, and keeps the work if it passed. */
  record(work: Work, report: Report): void;
}

export function useDraft(lesson: Lesson): Drafting {
  const chosen = useChosenRuntime();
  const runtime = lesson.runtimes.includes(chosen) ? chosen : (lesson.runtimes[0] ?? chosen);
  const nameIn = (language: RuntimeName) => `${lesson.manifest.id}/${language}`;
  const name = nameIn(runtime);
  const drafts = useDrafts();
  const draft = drafts.get(name);
  const solution = useMemo(() => solutionOf(lesson, runtime, draft), [lesson, runtime, draft]);
  const solutionIn = (other: RuntimeName) => solutionOf(lesson, other, drafts.get(nameIn(other)));
  const [deletions] = useState(() => new Deletions());
  const [replaced, setReplaced] = useState<Replacement>();
  const isJustReplaced = replaced?.name === name && isSameWork(replaced.after, solution.work);

  return {
    name,
    solution,
    solutionIn,
    earlier: draft?.earlier ?? [],
    replaced: isJustReplaced ? replaced : undefined,
    edit: (work) => changeDraft(name, (own) => edited(own, work)),
    type(path, text) {
      changeDraft(name, (own) => {
        const before = solutionOf(lesson, runtime, own);
        const next = edited(own, before.with(path, text));
        const kept = own && deletions.toKeep(versionOf(own), `${before.files.get(path)}`, text);
        return kept ? keeping(next, kept) : next;
      });
    },
    replace(work, how, language = runtime) {
      const target = nameIn(language);
      changeDraft(target, (own) => replacing(own, edited(undefined, work)));
      setReplaced({ name: target, before: solutionIn(language).work, after: work, how });
      chosenRuntime.set(language);
    },
    record(work, { status, score, maxScore }) {
      if (!score) return;
      changeDraft(name, (own = edited(undefined, work)) => {
        if (status !== "passed")
          return { ...own, best: Math.max(own.best, Math.min(0.99, score / maxScore)) };
        return keeping(
          { ...own, best: 1 },
          { ...versionOf(edited(undefined, work)), passed: true },
        );
      });
    },
  };
}

function solutionOf(lesson: Lesson, runtime: RuntimeName, work: Work | undefined): Solution {
  return new Solution(work ?? { source: lesson.starter(runtime) }, runtime, lesson.samples);
}
