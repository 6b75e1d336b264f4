import type { Language, Phrase } from "@lab/text";
import { createContext, use } from "react";

/** Where the components are shown. */
export interface Setting {
  readonly language: Language;
  /** A file holds everything from the start. A live page draws a part only when it is opened. */
  readonly medium: "report" | "feedback" | "page";
}

export const SettingContext = createContext<Setting>({ language: "en", medium: "report" });

export function useSetting(): Setting & { say(phrase: Phrase): string } {
  const setting = use(SettingContext);
  return { ...setting, say: (phrase) => phrase[setting.language] };
}
