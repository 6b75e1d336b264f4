import { defaultKeymap, history, historyKeymap, isolateHistory } from "@codemirror/commands";
import { Annotation, Compartment, type Extension } from "@codemirror/state";
import {
  EditorView,
  highlightActiveLine,
  highlightSpecialChars,
  keymap,
  lineNumbers,
} from "@codemirror/view";
import {
  type Ref,
  useEffect,
  useEffectEvent,
  useImperativeHandle,
  useLayoutEffect,
  useRef,
} from "react";
import { classes } from "../design/index.ts";
import { appearance } from "./appearance.ts";
import styles from "./editor.module.css";
import { nearestLine, type Problem, problemMarks, showProblems } from "./problems.ts";

export interface EditorHandle {
  goTo(line: number): void;
}

interface EditorProps {
  label: string;
  value: string;
  onChange(value: string): void;
  /** Takes a file that is dropped on the editor. */
  onFile?(file: File): void;
  problems?: readonly Problem[] | undefined;
  /** For code, whose lines then do not wrap. Keep it the same object between renders. */
  extension?: Extension;
  /** Sets the height, which is 16rem otherwise. */
  className?: string | undefined;
  ref?: Ref<EditorHandle>;
}

const settings = new Compartment();
const fromOutside = Annotation.define<true>();

/** Text with numbered lines, and problems shown on the lines that have them. */
export function Editor({
  label,
  value,
  onChange,
  onFile,
  problems,
  extension,
  className,
  ref,
}: EditorProps) {
  const parent = useRef<HTMLDivElement>(null);
  const view = useRef<EditorView>(null);
  const changed = useEffectEvent(onChange);
  const dropped = useEffectEvent((event: DragEvent) => {
    const file = event.dataTransfer?.files[0];
    if (file) onFile?.(file);
    return Boolean(file && onFile);
  });
  const firstText = useEffectEvent(() => value);

  useLayoutEffect(() => {
    if (!parent.current) return;
    const editor = new EditorView({
      parent: parent.current,
      doc: firstText(),
      extensions: [
        settings.of([]),
        lineNumbers(),
        history(),
        highlightActiveLine(),
        highlightSpecialChars(),
        keymap.of([...defaultKeymap, ...historyKeymap]),
        appearance,
        problemMarks,
        EditorView.domEventHandlers({ drop: (event) => dropped(event) }),
        EditorView.updateListener.of(({ docChanged, transactions, state }) => {
          const isTyped = !transactions.some((each) => each.annotation(fromOutside));
          if (docChanged && isTyped) changed(state.doc.toString());
        }),
      ],
    });
    view.current = editor;
    return () => editor.destroy();
  }, []);

  useLayoutEffect(() => {
    const named = EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" });
    view.current?.dispatch({
      effects: settings.reconfigure([named, extension ?? EditorView.lineWrapping]),
    });
  }, [label, extension]);

  useLayoutEffect(() => {
    const editor = view.current;
    const insert = editor?.state.toText(value);
    if (!editor || !insert || editor.state.doc.eq(insert)) return;
    editor.dispatch({
      changes: { from: 0, to: editor.state.doc.length, insert },
      annotations: [fromOutside.of(true), isolateHistory.of("full")],
    });
  }, [value]);

  useEffect(() => view.current?.dispatch({ effects: showProblems.of(problems ?? []) }), [problems]);

  useImperativeHandle(ref, () => ({
    goTo(line) {
      const editor = view.current;
      if (!editor) return;
      const { to } = nearestLine(editor.state.doc, line);
      editor.dispatch({
        selection: { anchor: to },
        effects: EditorView.scrollIntoView(to, { y: "center" }),
      });
      editor.focus();
    },
  }));

  return <div ref={parent} className={classes(styles.editor, className)} />;
}
