// A program may ask for input, or open its window, long after Run was pressed.

const FIELDS = "input, textarea, [role=textbox]";

/** The field outside the run's pane that was last typed in or clicked during this run. */
let used: Element | null = null;

function note(event: Event): void {
  const { target } = event;
  // The keys that started the run may still be held.
  if (event instanceof KeyboardEvent && event.repeat) return;
  if (target instanceof Element && !target.closest("[data-run]"))
    used = target.closest(FIELDS) ?? used;
}

/** Watches from the start of a run, until the result is called. */
export function watchTyping(): () => void {
  const watching = new AbortController();
  for (const type of ["keydown", "beforeinput", "pointerdown"]) {
    addEventListener(type, note, { capture: true, signal: watching.signal });
  }
  return () => {
    watching.abort();
    used = null;
  };
}

/** While this holds, a run neither takes the focus nor scrolls the page. */
export const isTypingElsewhere = (): boolean => used !== null && used === document.activeElement;
