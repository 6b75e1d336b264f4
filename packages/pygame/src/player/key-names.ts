/** pygame's names for the keys that have no rule below, by `KeyboardEvent.code`. */
const NAMES: Readonly<Record<string, string>> = {
  ...{ Enter: "return", NumpadEnter: "enter", PageUp: "page up", PageDown: "page down" },
  ...{ CapsLock: "caps lock", Minus: "-", Equal: "=", BracketLeft: "[", BracketRight: "]" },
  ...{ Backslash: "\\", Semicolon: ";", Quote: "'", Backquote: "`", Comma: ",", Period: "." },
  ...{ Slash: "/", NumpadAdd: "[+]", NumpadSubtract: "[-]", NumpadMultiply: "[*]" },
  ...{ NumpadDivide: "[/]", NumpadDecimal: "[.]" },
};

/** A key goes by its place, so WASD works in a Russian layout too. */
export function keyName(code: string): string {
  return (
    NAMES[code] ??
    code
      .replace(/^(Key|Digit|Arrow)/, "")
      .replace(/^Numpad(\d)$/, "[$1]")
      .replace(/^(Shift|Control|Alt|Meta)(Left|Right)$/, "$2 $1")
      .replace("Control", "ctrl")
      .toLowerCase()
  );
}
