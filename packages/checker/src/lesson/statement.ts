/** A lesson's text, in Markdown. */
export interface Statement {
  readonly body: string;
  /** To be opened one at a time: each gives away more than the last. */
  readonly hints: readonly string[];
}

/** The hints are the numbered list under a last heading `## Hints` or `## Подсказки`. */
export function parseStatement(markdown: string): Statement {
  const [body = "", hints = ""] = markdown.split(/^## +(?:Hints|Подсказки) *$/im);
  return {
    body: body.trim(),
    hints: hints
      .split(/^\d+[.)] +/m)
      .map((hint) => hint.replace(/^ {1,3}/gm, "").trim())
      .filter(Boolean),
  };
}
