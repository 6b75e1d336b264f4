import { classHighlighter, highlightCode } from "@lezer/highlight";
import { parser as javascript } from "@lezer/javascript";
import { parser as python } from "@lezer/python";
import type { ReactNode } from "react";

const typescript = javascript.configure({ dialect: "ts" });

export default function Highlighted({ code, language }: { code: string; language: string }) {
  const parts: ReactNode[] = [];
  highlightCode(
    code,
    (language.startsWith("py") ? python : typescript).parse(code),
    classHighlighter,
    (text, names) =>
      parts.push(
        <span key={parts.length} className={names}>
          {text}
        </span>,
      ),
    () => parts.push("\n"),
  );
  return parts;
}
