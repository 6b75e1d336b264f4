import { useLayoutEffect } from "react";
import { useLanguage } from "../language/language.ts";
import { useTheme } from "./theme.ts";

/** Keeps the document in the reader's language and theme. */
export function usePreferences(): void {
  const language = useLanguage();
  const theme = useTheme();
  useLayoutEffect(() => {
    document.documentElement.lang = language;
    document.documentElement.dataset.theme = theme;
  }, [language, theme]);
}
