// The checker's driver inside QuickJS. Each task makes an interpreter one side of a check.
import type { Platform } from "@lab/runtime";
import type { AgentTask, ClientTask } from "../../host/wire.ts";
import { Agent } from "./agent/agent.ts";
import { performBlock } from "./client/client.ts";
import { Connection } from "./client/connection.ts";
import { seedMathRandom } from "./random.ts";

// Taken now, so that a program which replaces them does not spoil its own check.
const { parse, stringify } = JSON;

let side: Agent | Connection | undefined;

export function perform(platform: Platform, task: AgentTask | ClientTask): unknown {
  const relay = (message: unknown) => parse(platform.relay(stringify(message)));
  if (task.side === "program") {
    side = new Agent(platform, task, relay);
    return null;
  }
  seedMathRandom(0);
  side = new Connection(platform, relay);
  return performBlock(side, task);
}

export function respond(text: string): string {
  return stringify(side?.respond(parse(text)));
}
