import type { Language } from "@lab/text";
import { strToU8, Zip, ZipDeflate } from "fflate";
import type { Marks } from "../../marks/marks.ts";
import type { Seat } from "../../marks/register.ts";
import type { Student } from "../../marks/students.ts";
import { markIn } from "../../marks/wording.ts";
import { labelsOf } from "../../names.ts";
import { Work } from "../../view/index.ts";
import { toDocument } from "./document.tsx";

/** Between these, a browser may answer its user. */
const PAGES_AT_ONCE = 10;

const FROM_UNIX = { os: 3, attrs: 0o100644 << 16 };

const NO_MARK = {
  review: {
    ru: "Оценки пока нет: работу прочитает преподаватель.",
    en: "There is no mark yet: your teacher will read the work.",
  },
  missing: { ru: "Работа не получена.", en: "No work was received." },
};

/** It is made from this one student alone, so it can show nothing of another. */
function pageFor(student: Student, title: string, language: Language): string {
  const { seat, status, manual } = student;
  return toDocument(
    { title: `${seat.name} · ${title}`, language, medium: "feedback", rows: student.rows },
    <>
      <header>
        <h1>{seat.name}</h1>
        <p className="dim">{title}</p>
      </header>
      <section className="card">
        <h2>
          {status === "marked"
            ? `${{ ru: "Оценка", en: "Mark" }[language]}: ${markIn(student, language)}`
            : NO_MARK[status][language]}
        </h2>
        {manual?.comment && <p className="remark">{manual.comment}</p>}
      </section>
      {student.rows.length > 0 && (
        <div className="card gradebook">
          <Work student={student} />
        </div>
      )}
    </>,
  );
}

/** Moodle splits a path at `_`, and takes the number alone. A page without one reaches nobody. */
function pathFor({ student, name, participant }: Seat): string {
  const plain = (text: string) =>
    text
      .replace(/[_\\/:*?"<>|\p{Cc}]|^\.+/gu, " ")
      .trim()
      .slice(0, 100) || "-";
  return participant === undefined
    ? plain(student)
    : `${plain(name)}_${participant}_assignsubmission_file/feedback`;
}

/** A zip with a page for each student, laid out for Moodle's upload of feedback files. */
export async function toFeedback(
  { students, language }: Marks,
  title: string,
): Promise<Uint8Array> {
  const paths = labelsOf(students.map(({ seat }) => ({ name: pathFor(seat) })));
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  const zip = new Zip((error, chunk) => {
    if (error) throw error;
    chunks.push(chunk);
  });
  for (const [at, student] of students.entries()) {
    const file = new ZipDeflate(`${paths[at]}.html`, { level: 1 });
    // `unzip` takes the names in a zip from DOS for CP437, though they are marked as UTF-8.
    zip.add(Object.assign(file, FROM_UNIX));
    file.push(strToU8(pageFor(student, title, language)), true);
    if (at % PAGES_AT_ONCE === 0) await new Promise((resolve) => setTimeout(resolve));
  }
  zip.end();
  return new Uint8Array(await new Blob(chunks).arrayBuffer());
}
