// Nothing is drawn between the lines: a browser would take it for part of the text being typed.
import { type Diagnostic, linter } from "@codemirror/lint";
import {
  type EditorState,
  type Extension,
  type Line,
  StateEffect,
  StateField,
  type Text,
} from "@codemirror/state";
import { Decoration, EditorView, showPanel } from "@codemirror/view";
import { difference } from "./difference.ts";

/** Something to say about a line, counted from 1. */
export interface Problem {
  readonly line: number;
  readonly message: string;
}

/** A line by its number, or the nearest one if the text has been cut since. */
export function nearestLine(text: Text, line: number): Line {
  return text.line(Math.max(1, Math.min(line, text.lines)));
}

const setMarks = StateEffect.define<readonly Diagnostic[]>();
const setWarnings = StateEffect.define<readonly Diagnostic[]>();

const isError = ({ severity }: Diagnostic) => severity === "error";

/** Underlines stretches of the present text, in place of the last warnings. No line is tinted. */
export function showWarnings(warnings: readonly Pick<Diagnostic, "from" | "to" | "message">[]) {
  return setWarnings.of(warnings.map((each) => ({ ...each, severity: "warning" })));
}

/** Marks the problems that were found in `found`, on those of its lines that `now` still has. */
export function showProblems(problems: readonly Problem[], found: Text, now: Text) {
  const since = problems.length > 0 ? difference(found, now) : undefined;
  return setMarks.of(
    problems.flatMap(({ line, message }): Diagnostic[] => {
      const { from: start, to, text } = nearestLine(found, line);
      const mark = { from: start + Math.max(0, text.search(/\S/)), to };
      const moved = now.lineAt(since?.mapPos(mark.from, 1) ?? mark.from);
      if (moved.text !== text) return [];
      return [{ from: moved.from + mark.from - start, to: moved.to, severity: "error", message }];
    }),
  );
}

/** A mark follows its text through each edit, and goes when that is deleted. */
const marks = StateField.define<readonly Diagnostic[]>({
  create: () => [],
  update(old, { effects, changes }) {
    const errors = effects.findLast((effect) => effect.is(setMarks))?.value;
    const warnings = effects.findLast((effect) => effect.is(setWarnings))?.value;
    if (!errors && !warnings && changes.empty) return old;
    const moved = old.flatMap((mark) => {
      const [from, to] = [changes.mapPos(mark.from, 1), changes.mapPos(mark.to, -1)];
      const isKept = from < to || !changes.touchesRange(mark.from, mark.to);
      return isKept ? [{ ...mark, from, to }] : [];
    });
    return [
      ...(errors ?? moved.filter(isError)),
      ...(warnings ?? moved.filter((m) => !isError(m))),
    ];
  },
});

const TINT = Decoration.line({ class: "cm-problem" });

const tints = EditorView.decorations.compute([marks], (state) =>
  Decoration.set(
    state
      .field(marks)
      .filter(isError)
      .map(({ from }) => TINT.range(state.doc.lineAt(from).from)),
    true,
  ),
);

function messageAtCaret(state: EditorState): string {
  const line = state.doc.lineAt(state.selection.main.head);
  return state.field(marks).find(({ from }) => from >= line.from && from <= line.to)?.message ?? "";
}

/** Says what the caret's line is marked for, to those who cannot hover over it. */
function remark(view: EditorView) {
  const dom = document.createElement("p");
  dom.className = "cm-problemText";
  dom.textContent = messageAtCaret(view.state);
  const showCaret = () =>
    view.dispatch({ effects: EditorView.scrollIntoView(view.state.selection.main.head) });
  return {
    dom,
    // It takes its room from the last line in view, which may be the marked one.
    mount: () => requestAnimationFrame(() => view.hasFocus && showCaret()),
    update({ state }: { state: EditorState }) {
      dom.textContent = messageAtCaret(state);
    },
  };
}

/** Underlines and tints the lines that `showProblems` names, and underlines warnings. */
export const problemMarks: Extension = [
  marks,
  tints,
  linter(({ state }) => state.field(marks), {
    delay: 0,
    needsRefresh: ({ state, startState }) => state.field(marks) !== startState.field(marks),
  }),
  showPanel.compute([marks, "selection"], (state) => (messageAtCaret(state) ? remark : null)),
];
