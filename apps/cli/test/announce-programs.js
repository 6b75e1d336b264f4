// Loaded before `lab`: sends its parent the source of each program that a sandbox has been given.
import { subscribe } from "node:diagnostics_channel";

subscribe("child_process", ({ process: child }) => {
  child.once("spawn", () => {
    if (!child.connected) return;
    const send = child.send.bind(child);
    child.send = (message) =>
      send(message, () => message.kind === "run" && process.send(message.program.source));
  });
});
