import type { Student } from "../marks/students.ts";
import { markIn, STANDING_WORDS, tagsOf } from "../marks/wording.ts";
import { useSetting } from "./setting.ts";

/** The cells of a student's line in the list, for an element of the class `line`. */
export function StudentLine({ student }: { student: Student }) {
  const { say, language } = useSetting();
  const { seat, status, comment } = student;
  return (
    <>
      <span className="who">
        <b>{seat.student}</b>{" "}
        <span className="dim">
          {[seat.group ?? [], tagsOf(student, language)].flat().join(" · ")}
        </span>
      </span>
      <span className="comment">{comment}</span>
      <b className="score">{markIn(student, language)}</b>
      <span className={`badge ${status}`}>{say(STANDING_WORDS[status])}</span>
    </>
  );
}
