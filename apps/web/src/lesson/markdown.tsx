import { Scroller } from "@lab/web-kit/design/index.ts";
import { lexer, type MarkedToken, type Token } from "marked";
import { createElement, Fragment, lazy, type ReactNode, Suspense, useMemo } from "react";
import { ErrorBoundary } from "react-error-boundary";
import styles from "./markdown.module.css";

const Highlighted = lazy(() => import("./highlighted.tsx"));

function Code({ code, language }: { code: string; language: string }) {
  const isProgram = /^(py|python|ts|typescript)$/.test(language);
  return (
    <Scroller className={styles.code}>
      <pre>
        <ErrorBoundary fallback={code}>
          <Suspense fallback={code}>
            {isProgram ? <Highlighted {...{ code, language }} /> : code}
          </Suspense>
        </ErrorBoundary>
      </pre>
    </Scroller>
  );
}

/** Children passed one by one need no keys, and these never move. */
const element = (tag: string, children: ReactNode[]) => createElement(tag, null, ...children);

/** Marked's types allow for tokens from extensions, and none is in use. */
const drawAll = (tokens: readonly Token[] = []): ReactNode =>
  createElement(
    Fragment,
    null,
    ...tokens.filter((token): token is MarkedToken => token.type !== "space").map(draw),
  );

function draw(token: MarkedToken): ReactNode {
  switch (token.type) {
    case "heading":
      // The page has its own title.
      return token.depth > 1 && element(`h${token.depth}`, [drawAll(token.tokens)]);
    case "paragraph":
      return <p>{drawAll(token.tokens)}</p>;
    case "strong":
    case "em":
    case "del":
    case "blockquote":
      return element(token.type, [drawAll(token.tokens)]);
    case "br":
    case "hr":
      return element(token.type, []);
    case "codespan":
      return <code>{token.text}</code>;
    case "code":
      return <Code code={token.text} language={token.lang ?? ""} />;
    case "link":
      return /^https?:/.test(token.href) ? (
        <a href={token.href} rel="noreferrer">
          {drawAll(token.tokens)}
        </a>
      ) : (
        drawAll(token.tokens)
      );
    case "list":
      return element(
        token.ordered ? "ol" : "ul",
        token.items.map((item) => element("li", [drawAll(item.tokens)])),
      );
    case "table": {
      const row = (tag: string, cells: typeof token.header) =>
        element(
          "tr",
          cells.map((cell) => element(tag, [drawAll(cell.tokens)])),
        );
      return (
        <Scroller>
          <table>
            <thead>{row("th", token.header)}</thead>
            {element(
              "tbody",
              token.rows.map((cells) => row("td", cells)),
            )}
          </table>
        </Scroller>
      );
    }
    default:
      if ("tokens" in token && token.tokens) return drawAll(token.tokens);
      return "text" in token ? token.text : token.raw;
  }
}

/** Markdown as elements. HTML in it stays text. */
export function Markdown({ text }: { text: string }) {
  return <div className={styles.prose}>{useMemo(() => drawAll(lexer(text)), [text])}</div>;
}
