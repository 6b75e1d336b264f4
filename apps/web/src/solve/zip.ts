import { findPrograms, type Lesson, type RuntimeName } from "@lab/checker";
import { readZip } from "@lab/gradebook";
import { fromContent, isPath, type Work } from "@lab/gradebook/drafts";
import { InputError, inFile } from "@lab/text";
import { readBytes } from "@lab/web-kit/files/read.ts";
import { zipped } from "../run/zipped.ts";
import { contentOf, requireReadable, requireRoom } from "./read-solution.ts";
import { Solution } from "../drafts/solution.ts";

const MAX_FILES = 200;

/** What tools and systems leave in a project's folder. */
const LITTER =
  /(^|\/)(\.[^/]*|__MACOSX|__pycache__|node_modules|venv|Thumbs\.db|desktop\.ini)(\/|$)/i;

/** Every file that the tabs show, so that the program runs wherever it is unpacked. */
export function pack({ files }: Solution): Uint8Array {
  return zipped([...files].map(([path, content]) => [path, fromContent(content)]));
}

/** A zip's files by path, without the folder that they may all be in. */
function filesIn(zip: Uint8Array, name: string): Map<string, Uint8Array> {
  const entries = [...readZip(zip)]
    .map((entry) => ({ ...entry, path: entry.path.replaceAll("\\", "/").replace(/^\.?\//, "") }))
    .filter(({ path }) => isPath(path) && !LITTER.test(path));
  if (entries.length > MAX_FILES) {
    throw new InputError({
      ru: `в архиве больше ${MAX_FILES} файлов, а это предел`,
      en: `the archive is over the limit of ${MAX_FILES} files`,
    });
  }
  requireRoom(
    entries.reduce((sum, { size }) => sum + size, 0),
    name,
  );
  let folder = entries[0]?.path.replace(/[^/]*$/, "") ?? "";
  while (!entries.every(({ path }) => path.startsWith(folder)))
    folder = folder.replace(/[^/]*\/$/, "");
  return new Map(entries.map(({ path, read }) => [path.slice(folder.length), read()]));
}

/** A zipped solution. Of several programs in it, the one with a usual name is the entry. */
export async function unpack(
  file: File,
  lesson: Lesson,
): Promise<{ runtime: RuntimeName; work: Work }> {
  const zip = await readBytes(file);
  const files = inFile(file.name, () => filesIn(zip, file.name));
  const programs = findPrograms(files);
  const usual = new RegExp(`(^|/)(solution|main|${lesson.manifest.id})\\.`, "i");
  const program = programs.find(({ entry }) => usual.test(entry)) ?? programs[0];
  if (!program) {
    const problem = {
      ru: "в архиве нет программы на Python или TypeScript",
      en: "the archive holds no program in Python or TypeScript",
    };
    throw new InputError(problem, { file: file.name });
  }
  const { runtime, source, entry } = requireReadable(program, `${file.name}/${program.entry}`);
  // A notebook has become a script.
  const script = entry.replace(/\.ipynb$/i, ".py");
  let work: Work = { source, entry: script };
  for (const [path, bytes] of files) {
    if (path === entry || path === script) continue;
    work = new Solution(work, runtime, lesson.samples).with(path, contentOf(bytes));
  }
  return { runtime, work };
}
