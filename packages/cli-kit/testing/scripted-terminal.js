// Loaded before `lab`: makes its pipes pass for a terminal, and plays `script.json` into it on a
// clock that moves only when the script says so.
import { readFileSync } from "node:fs";

const { stdin, stdout, stderr } = process;
const { size, steps } = JSON.parse(readFileSync("script.json", "utf8"));

let now = 0;
performance.now = () => now;
Object.assign(stdout, { isTTY: true, ...size });
Object.assign(stdin, { isTTY: true, setRawMode: (isRaw) => stderr.write(`raw: ${isRaw}\n`) });

async function perform(drawFrame) {
  for (const { keys, ms, resize, signal, breakClock } of steps) {
    if (keys) stdin.emit("data", Buffer.from(keys));
    if (resize) Object.assign(stdout, resize).emit("resize");
    if (signal) process.emit(signal);
    if (breakClock) performance.now = () => Number.NaN;
    if (ms === undefined) continue;
    now += ms;
    if (stdout.writableNeedDrain) await new Promise((done) => stdout.once("drain", done));
    drawFrame();
  }
}

// The script stands in for the keyboard, so the end of the real input must go unheard.
stdin.resume = () => stdin;
globalThis.setInterval = (drawFrame) => void setImmediate(perform, drawFrame);
