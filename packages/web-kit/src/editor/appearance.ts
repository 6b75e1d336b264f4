import { EditorView } from "@codemirror/view";

/** CodeMirror in the design's own tokens, which follow the theme by themselves. */
export const appearance = EditorView.theme({
  "&": { height: "100%", backgroundColor: "var(--card)", fontSize: "var(--text-small)" },
  "&.cm-focused": { outline: "none" },
  ".cm-scroller": { fontFamily: "var(--font-code)", lineHeight: "1.6" },
  ".cm-content": { padding: "var(--space-3) 0", caretColor: "var(--accent)" },
  ".cm-line": { padding: "0 var(--space-3)" },
  ".cm-gutters": {
    backgroundColor: "var(--card)",
    color: "var(--muted)",
    border: "none",
    borderRight: "1px solid color-mix(in srgb, var(--bad) 45%, transparent)",
  },
  ".cm-lineNumbers .cm-gutterElement": { minWidth: "2.5rem", padding: "0 var(--space-2)" },
  ".cm-activeLine": { backgroundColor: "transparent" },
  "&.cm-focused .cm-activeLine": { backgroundColor: "var(--grid)" },
  ".cm-specialChar": { color: "var(--bad)" },
  ".cm-content .cm-line.cm-problem": { backgroundColor: "var(--bad-soft)" },
  ".cm-problemText": {
    padding: "0 var(--space-3) var(--space-1)",
    backgroundColor: "var(--bad-soft)",
    color: "var(--bad)",
    fontFamily: "var(--font-text)",
    whiteSpace: "pre-wrap",
    contain: "inline-size",
  },
});
