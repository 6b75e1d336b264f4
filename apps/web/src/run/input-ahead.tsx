import { useSay } from "@lab/web-kit/language/language.ts";
import styles from "./run.module.css";

/** The program's input, in a browser that cannot ask for it as the program runs. */
export function InputAhead({ value, onChange }: { value: string; onChange(text: string): void }) {
  const say = useSay();
  return (
    <label className={styles.ahead}>
      {say({
        ru: "Ввод для программы: по строке на каждый input(). В этом браузере его нужно набрать до запуска.",
        en: "Input for the program: a line for each input(). In this browser it is typed before you press Run.",
      })}
      <textarea
        rows={3}
        autoCapitalize="off"
        spellCheck={false}
        value={value}
        onChange={(event) => onChange(event.target.value)}
      />
    </label>
  );
}
