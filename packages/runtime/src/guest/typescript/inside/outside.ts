import type { Answered, Services } from "../world.ts";
import { stop } from "./stop.ts";

/** What `Machine` lends. */
export interface Natives {
  ask(name: string, args: string): string;
  relay(text: string): string;
  work(): number;
  evaluate(code: string, name: string): unknown;
  /** Runs some of the promises' jobs, and tells whether any are left. */
  runJobs(): boolean;
  /** If `action` was stopped, its stack then. */
  within(seconds: number, action: () => void): string | undefined;
}

// Taken now, so that a program which replaces them spoils only itself.
export const { parse, stringify } = JSON;

export let natives: Natives;

export function connect(given: Natives): void {
  natives = given;
}

/** Calls one of the world's services. */
export function ask<Name extends keyof Services>(
  name: Name,
  ...args: Parameters<Services[Name]>
): ReturnType<Services[Name]> {
  const answered: Answered & { value: ReturnType<Services[Name]> } = parse(
    natives.ask(name, stringify(args)),
  );
  const { value, problem, error } = answered;
  if (problem) stop(problem);
  if (error) throw new (error.name === "RangeError" ? RangeError : TypeError)(error.message);
  return value;
}
