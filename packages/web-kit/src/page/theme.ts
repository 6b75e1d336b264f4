import { useStore } from "@nanostores/react";
import { useSyncExternalStore } from "react";
import { preference } from "../storage/preference.ts";

type Theme = "light" | "dark";

const chosen = preference<Theme | "system">("theme", ["light", "dark"], "system");
const dark = matchMedia("(prefers-color-scheme: dark)");

function watchSystem(listener: () => void): () => void {
  dark.addEventListener("change", listener);
  return () => dark.removeEventListener("change", listener);
}

/** The chosen theme, or else the system's. Styles need only `light-dark()`. */
export function useTheme(): Theme {
  const system = useSyncExternalStore(watchSystem, (): Theme => (dark.matches ? "dark" : "light"));
  const theme = useStore(chosen);
  return theme === "system" ? system : theme;
}

/** Choosing the system's own theme goes back to following the system. */
export function setTheme(theme: Theme): void {
  chosen.set(dark.matches === (theme === "dark") ? "system" : theme);
}
