import { type Line, StateEffect, StateField, type Text } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView, WidgetType } from "@codemirror/view";

/** Something to say under a line, counted from 1. */
export interface Problem {
  readonly line: number;
  readonly message: string;
}

class Remark extends WidgetType {
  constructor(readonly message: string) {
    super();
  }

  override eq(other: Remark): boolean {
    return other.message === this.message;
  }

  toDOM(): HTMLElement {
    const element = document.createElement("div");
    element.className = "cm-problemText";
    element.textContent = `↑ ${this.message}`;
    return element;
  }
}

/** A line by its number, or the nearest one if the text has been cut since. */
export function nearestLine(text: Text, line: number): Line {
  return text.line(Math.max(1, Math.min(line, text.lines)));
}

function decorate(text: Text, problems: readonly Problem[]): DecorationSet {
  const marks = problems.flatMap(({ line, message }) => {
    const { from, to } = nearestLine(text, line);
    return [
      Decoration.line({ class: "cm-problem" }).range(from),
      Decoration.widget({ widget: new Remark(message), block: true, side: 1 }).range(to),
    ];
  });
  return Decoration.set(marks, true);
}

export const showProblems = StateEffect.define<readonly Problem[]>();

/** Marks lines, and keeps the marks on them as the text is edited. */
export const problemMarks = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update(marks, { effects, changes, newDoc }) {
    const shown = effects.findLast((effect) => effect.is(showProblems));
    return shown ? decorate(newDoc, shown.value) : marks.map(changes);
  },
  provide: (field) => EditorView.decorations.from(field),
});
