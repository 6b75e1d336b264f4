/// <reference path="./built.d.ts" />
import script from "built:script";
import type { Language } from "@lab/text";

/** Defines `<game-replay>` in a page that has no other script. It asks the network for nothing. */
export const replayScript: string = script;

/** A whole page that plays one recording. */
export function replayPage(recording: string, title: string, language: Language): string {
  const text = (raw: string) => raw.replace(/[&<"]/g, (sign) => `&#${sign.charCodeAt(0)};`);
  return `<!doctype html>
<html lang="${language}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>${text(title)}</title>
<main style="font-family: system-ui, sans-serif; width: fit-content; margin: auto">
<h1>${text(title)}</h1>
<game-replay lang="${language}" recording="${text(recording)}"></game-replay>
</main>
<script>${replayScript}</script>
`;
}
