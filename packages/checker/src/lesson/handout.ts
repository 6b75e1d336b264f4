import { InputError } from "@lab/text";
import type { Block } from "../check-file.ts";
import { EXTENSIONS, GAME_CHECKS, type Lesson } from "./lesson.ts";

/** A list of what may go out, so that a file of a new kind stays with the teacher. */
const PUBLIC = /^(lesson\.yaml|statement\.(ru|en)\.md|starter\.(py|ts)|samples\/.*)$/;
const REMARK = /^\s*(?:#|\/\/|$)/;

const ALL_HIDDEN = {
  ru: "все проверки скрыты, и ученику нечем себя проверить; оставьте хотя бы одну без #!hidden",
  en: "every check is hidden, so a learner has none to run; leave at least one without #!hidden",
};

const endOf = ({ source }: Block) => source.split("\n").length;

/** With a hidden block go the comments above it, and common code that no other block can use. */
function withoutHidden(text: string, blocks: readonly Block[], last: Block): string {
  const lines = text.split(/\r\n?|\n/);
  for (const block of blocks.filter(({ hidden }) => hidden)) {
    let start = block.line - 1;
    while (start > 0 && REMARK.test(lines[start - 1] ?? "")) start -= 1;
    lines.fill("", start, endOf(block));
  }
  return `${lines.slice(0, endOf(last)).join("\n").trimEnd()}\n`;
}

/** A lesson's files as learners may have them: with no solution, known mistake or hidden check. */
export function handoutOf(lesson: Lesson): Record<string, string> {
  const files = Object.entries(lesson.files).filter(([name]) => PUBLIC.test(name));
  const suites = lesson.runtimes.flatMap((runtime) => {
    const { blocks, game } = lesson.suite(runtime);
    const own = { name: `checks.${EXTENSIONS[runtime]}`, blocks };
    return game ? [own, { name: GAME_CHECKS, blocks: game.blocks }] : [own];
  });
  for (const { name, blocks } of suites) {
    const last = blocks.findLast(({ hidden }) => !hidden);
    if (!last) throw new InputError(ALL_HIDDEN, { file: lesson.pathOf(name) });
    files.push([name, withoutHidden(lesson.read(name), blocks, last)]);
  }
  return Object.fromEntries(files);
}
