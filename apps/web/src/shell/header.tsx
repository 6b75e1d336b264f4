import { Button, Choice } from "@lab/web-kit/design/index.ts";
import { setLanguage, useLanguage, useSay } from "@lab/web-kit/language/language.ts";
import { setTheme, useTheme } from "@lab/web-kit/page/theme.ts";
import { Link } from "wouter";
import { course } from "../course/course.ts";
import styles from "./shell.module.css";

const LANGUAGES = [
  { value: "ru", label: "Рус" },
  { value: "en", label: "Eng" },
] as const;

export function Header() {
  const say = useSay();
  const language = useLanguage();
  const isDark = useTheme() === "dark";
  return (
    <header className={styles.header}>
      <Link href="/" className={styles.brand}>
        <img src="icon.svg" alt="" width="30" height="30" />
        <span>{course?.title ?? "OOP Lab"}</span>
      </Link>
      <Choice
        label={say({ ru: "Язык", en: "Language" })}
        options={LANGUAGES}
        value={language}
        onChange={setLanguage}
      />
      <Button
        variant="quiet"
        icon={isDark ? "sun" : "moon"}
        aria-label={say(
          isDark
            ? { ru: "Светлая тема", en: "Light theme" }
            : { ru: "Тёмная тема", en: "Dark theme" },
        )}
        onClick={() => setTheme(isDark ? "light" : "dark")}
      />
    </header>
  );
}
