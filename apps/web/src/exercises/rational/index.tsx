import { evaluate } from "@lab/rational";
import { InputError } from "@lab/text";
import { memo, useDeferredValue, useState } from "react";
import {
  attempt,
  Button,
  Card,
  ErrorText,
  Row,
  Stack,
  Stage,
  TextField,
} from "../../design/index.ts";
import { useSay } from "../../language/language.ts";
import { Keypad } from "./keypad.tsx";
import { NumberLine, Pies } from "./number-line.tsx";
import styles from "./rational.module.css";
import { Expression, Forms } from "./typeset.tsx";

const OPENING = "1 1/2 + 2/3 × 1/2";
const EXAMPLES = ["-1/2 + 1/8", "0.1 + 0.2", "0.(9)", "22/7", "3/2^100"];

/** How much of a long expression is shown on each side of a mistake. */
const MARGIN = 12;

function Mistake({ text, error }: { text: string; error: Error }) {
  const at = (error instanceof InputError && error.column ? error.column : 1) - 1;
  return (
    <>
      <p aria-hidden="true" className={styles.mistake}>
        {at > MARGIN && "…"}
        {text.slice(Math.max(0, at - MARGIN), at)}
        <mark>{text[at] ?? " "}</mark>
        {text.slice(at + 1, at + MARGIN)}
        {at + MARGIN < text.length && "…"}
      </p>
      <ErrorText error={error} />
    </>
  );
}

const Working = memo(function Working({ text }: { text: string }) {
  const say = useSay();
  if (text.trim() === "") {
    return (
      <p className={styles.blank}>
        {say({
          ru: "Наберите выражение или выберите пример.",
          en: "Type an expression, or pick an example.",
        })}
      </p>
    );
  }
  const { value, error } = attempt(() => evaluate(text));
  if (error) return <Mistake text={text} error={error} />;
  return (
    <>
      <div className={styles.equation}>
        <Expression text={text} />
        <Forms value={value} />
      </div>
      <Pies value={value} />
      <NumberLine value={value} />
    </>
  );
});

export default function Calculator() {
  const say = useSay();
  const [text, setText] = useState(OPENING);
  // The keypad types where the caret was when it left the field.
  const [{ from, to }, setCaret] = useState({ from: text.length, to: text.length });

  function splice(start: number, end: number, typed: string) {
    setText(text.slice(0, start) + typed + text.slice(end));
    setCaret({ from: start + typed.length, to: start + typed.length });
  }
  const replace = (typed: string) => splice(0, text.length, typed);
  const finish = () => replace(String(attempt(() => evaluate(text)).value ?? text));

  return (
    <Stack>
      <Stage className={styles.sheet}>
        <Working text={useDeferredValue(text)} />
      </Stage>
      <Card>
        <TextField
          className={styles.entry}
          label={say({ ru: "Выражение", en: "Expression" })}
          value={text}
          onChange={setText}
          onKeyDown={({ key }) => key === "Enter" && finish()}
          onBlur={({ target }) =>
            setCaret({ from: target.selectionStart ?? 0, to: target.selectionEnd ?? 0 })
          }
        />
        <Keypad
          onType={(typed) => splice(from, to, typed)}
          onErase={() => splice(from < to ? from : Math.max(0, from - 1), to, "")}
          onClear={() => replace("")}
          onEquals={finish}
        />
        <Row className={styles.examples}>
          {say({ ru: "Попробуйте", en: "Try" })}
          {EXAMPLES.map((example) => (
            <Button key={example} variant="quiet" onClick={() => replace(example)}>
              <code>{example}</code>
            </Button>
          ))}
        </Row>
      </Card>
    </Stack>
  );
}
