import { parseArgs } from "node:util";
import type { Language } from "@lab/text";

/** From `--lang`, else the locale. It is read before the other arguments, since help needs it. */
export function languageOf(args: string[], env: NodeJS.ProcessEnv): Language {
  const { lang } = parseArgs({ args, strict: false, options: { lang: { type: "string" } } }).values;
  const locale = env.LC_ALL || env.LC_MESSAGES || env.LANG;
  const wanted = lang || locale || Intl.DateTimeFormat().resolvedOptions().locale;
  return /^ru(?![a-z])/i.test(String(wanted)) ? "ru" : "en";
}
