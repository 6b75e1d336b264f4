import type { Phrase } from "@lab/text";
import { Recording } from "../recording.ts";
import { Playback } from "./playback.ts";

const WORDS = {
  replay: { ru: "Запись игры", en: "A replay of the game" },
  play: { ru: "Смотреть", en: "Play" },
  pause: { ru: "Пауза", en: "Pause" },
  time: { ru: "Момент записи", en: "Position in the replay" },
  seconds: { ru: "с", en: "s" },
  cut: { ru: "Конец игры в запись не поместился.", en: "The rest of the game did not fit." },
  damaged: { ru: "Запись повреждена.", en: "This replay is damaged." },
} satisfies Record<string, Phrase>;

const STYLE = `
  :host { display: block; width: fit-content; max-width: 100%; }
  :host([hidden]) { display: none; }
  canvas { display: block; max-width: 100%; max-height: 70vh; outline: 1px solid #8886; }
  div { display: flex; gap: 0.5em; align-items: center; margin-top: 0.5em; }
  button { font: inherit; min-width: 6em; min-height: 2em; }
  input { flex: 1; min-width: 0; }
  span { font-variant-numeric: tabular-nums; white-space: nowrap; }
  kbd { font: inherit; width: 2em; text-align: center; }
  p { margin: 0.5em 0 0; }
  p:empty { display: none; }
`;

const ARROWS = new Map(Object.entries({ left: "←", right: "→", up: "↑", down: "↓" }));

/** A frame that comes later than this, as after a hidden tab, moves the replay only so far. */
const LONGEST_STEP_MS = 100;

/**
 * Defines `<game-replay recording="…" lang="ru">`. It opens its recording only while it is in view,
 * so a page may have hundreds, and plays at once unless the reader prefers less motion.
 */
export function defineReplay(): void {
  if (customElements.get("game-replay")) return;

  class GameReplay extends HTMLElement {
    static readonly observedAttributes = ["recording", "lang"];
    readonly #canvas = document.createElement("canvas");
    readonly #button = document.createElement("button");
    readonly #slider = document.createElement("input");
    readonly #clock = document.createElement("span");
    readonly #key = document.createElement("kbd");
    readonly #remark = document.createElement("p");
    readonly #sight = new IntersectionObserver((entries) => {
      this.#playback = undefined;
      if (entries.at(-1)?.isIntersecting) this.#open();
    });
    #playback: Playback | undefined;
    #isPlaying = !matchMedia("(prefers-reduced-motion: reduce)").matches;
    #time = 0;

    constructor() {
      super();
      const style = new CSSStyleSheet();
      style.replaceSync(STYLE);
      const root = this.attachShadow({ mode: "open" });
      const bar = document.createElement("div");
      root.adoptedStyleSheets = [style];
      bar.append(this.#button, this.#slider, this.#key, this.#clock);
      root.append(this.#canvas, bar, this.#remark);
      this.#canvas.role = "img";
      this.#slider.type = "range";
      this.#slider.oninput = () => {
        this.#time = this.#slider.valueAsNumber;
      };
      this.#button.onclick = () => {
        this.#isPlaying = !this.#isPlaying;
        if (this.#time === this.#playback?.duration) this.#time = 0;
      };
    }

    connectedCallback(): void {
      this.#sight.observe(this);
    }

    disconnectedCallback(): void {
      this.#sight.disconnect();
      this.#playback = undefined;
    }

    attributeChangedCallback(): void {
      this.#canvas.ariaLabel = this.#say("replay");
      this.#slider.ariaLabel = this.#say("time");
      this.#button.textContent = this.#say("play");
      this.#time = 0;
      if (this.#playback) this.#open();
    }

    #say(word: keyof typeof WORDS): string {
      return WORDS[word][this.lang === "ru" ? "ru" : "en"];
    }

    #open(): void {
      try {
        const recording = new Recording(this.getAttribute("recording") ?? "");
        this.#remark.textContent = recording.isCut ? this.#say("cut") : "";
        this.#playback = new Playback(recording, this.#canvas);
        void this.#follow(this.#playback);
      } catch {
        this.#playback = undefined;
        this.#remark.textContent = this.#say("damaged");
      }
    }

    /** Keeps the canvas and the bar at `#time`, for as long as this playback is the current one. */
    async #follow(playback: Playback): Promise<void> {
      const { duration } = playback;
      this.#slider.max = String(duration);
      for (let last = performance.now(); this.#playback === playback; ) {
        const isThere = await playback.approach(this.#time);
        const now = await new Promise(requestAnimationFrame);
        if (this.#isPlaying && isThere) {
          const step = Math.min(Math.max(now - last, 0), LONGEST_STEP_MS);
          this.#time = Math.min(this.#time + step, duration);
          this.#isPlaying = this.#time < duration;
        }
        last = now;
        this.#showBar(playback);
      }
      await playback.rewind();
    }

    #showBar({ duration, keys }: Playback): void {
      const [now, all] = [this.#time, duration].map((time) => (time / 1000).toFixed(1));
      const label = this.#say(this.#isPlaying ? "pause" : "play");
      const clock = `${now} / ${all} ${this.#say("seconds")}`;
      const key = ARROWS.get(keys) ?? keys.slice(0, 1).toUpperCase();
      if (this.#button.textContent !== label) this.#button.textContent = label;
      if (this.#clock.textContent !== clock) this.#clock.textContent = clock;
      if (this.#key.textContent !== key) this.#key.textContent = key;
      this.#slider.valueAsNumber = this.#time;
    }
  }

  customElements.define("game-replay", GameReplay);
}
