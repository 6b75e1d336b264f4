import type { Direction, Point } from "@lab/arcade";
import { type KeyboardEvent, type PointerEvent, useRef } from "react";
import type { Loop } from "./loop.ts";

/** By the key's place, so that they work in a Russian layout too. */
const ARROWS: Readonly<Record<string, Direction>> = {
  ArrowUp: "up",
  ArrowLeft: "left",
  ArrowDown: "down",
  ArrowRight: "right",
  KeyW: "up",
  KeyA: "left",
  KeyS: "down",
  KeyD: "right",
};

const SWIPE_PIXELS = 18;

/** Handlers for an element around the game: keys pressed anywhere else stay the page's. */
export function keysFor(loop: Loop, restart: () => void) {
  return {
    onKeyDown(event: KeyboardEvent) {
      const { code } = event;
      if (event.ctrlKey || event.metaKey || event.altKey) return;
      const arrow = ARROWS[code];
      const isOnButton = event.target instanceof HTMLButtonElement;
      const isPause = code === "KeyP" || (code === "Space" && !isOnButton);
      if (!arrow && !isPause && code !== "KeyR") return;
      event.preventDefault();
      if (event.repeat) return;
      if (arrow) loop.press(code, arrow);
      else if (isPause) loop.toggle();
      else restart();
    },
    onKeyUp: ({ code }: KeyboardEvent) => loop.release(code),
  };
}

/** Handlers for the field: a swipe holds its arrow until the finger turns or lifts. */
export function useSwipes(loop: Loop) {
  const anchor = useRef<Point>(null);
  const lift = () => {
    anchor.current = null;
    loop.release("swipe");
  };
  return {
    onPointerDown({ clientX: x, clientY: y, currentTarget, pointerId }: PointerEvent) {
      anchor.current = { x, y };
      currentTarget.setPointerCapture(pointerId);
    },
    onPointerMove({ clientX: x, clientY: y }: PointerEvent) {
      if (!anchor.current) return;
      const [dx, dy] = [x - anchor.current.x, y - anchor.current.y];
      if (Math.hypot(dx, dy) < SWIPE_PIXELS) return;
      anchor.current = { x, y };
      if (Math.abs(dx) > Math.abs(dy)) loop.press("swipe", dx > 0 ? "right" : "left");
      else loop.press("swipe", dy > 0 ? "down" : "up");
    },
    onPointerUp: lift,
    onPointerCancel: lift,
  };
}
