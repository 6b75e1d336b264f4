import { closeBrackets, closeBracketsKeymap } from "@codemirror/autocomplete";
import { indentWithTab } from "@codemirror/commands";
import { javascript } from "@codemirror/lang-javascript";
import { python } from "@codemirror/lang-python";
import {
  bracketMatching,
  indentOnInput,
  indentUnit,
  syntaxHighlighting,
} from "@codemirror/language";
import type { Extension } from "@codemirror/state";
import { keymap } from "@codemirror/view";
import type { RuntimeName } from "@lab/checker";
import { classHighlighter } from "@lezer/highlight";

const shared = [
  syntaxHighlighting(classHighlighter),
  bracketMatching(),
  closeBrackets(),
  indentOnInput(),
  // The page runs the checks on Ctrl+Enter, which must not add a line as well.
  keymap.of([{ key: "Mod-Enter", run: () => true }, indentWithTab, ...closeBracketsKeymap]),
];

/** What turns the plain editor into one for each language. */
export const CODE_EDITING: Readonly<Record<RuntimeName, Extension>> = {
  python: [shared, python(), indentUnit.of("    ")],
  typescript: [shared, javascript({ typescript: true }), indentUnit.of("  ")],
};
