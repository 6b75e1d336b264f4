import { evaluate } from "@lab/rational";
import { attempt, Button, Card, Row, Stack, Stage, TextField } from "@lab/web-kit/design/index.ts";
import { useSay } from "@lab/web-kit/language/language.ts";
import { useDeferredValue, useState } from "react";
import { Keypad } from "./keypad.tsx";
import styles from "./rational.module.css";
import { Working } from "./working.tsx";

const OPENING = "1 1/2 + 2/3 × 1/2";
const EXAMPLES = ["-1/2 + 1/8", "0.1 + 0.2", "0.(9)", "22/7", "3/2^100"];

export default function Playground() {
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
