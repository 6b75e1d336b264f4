// The checks' side, for a `checks.ts`: it runs one block, and only it can say that the block passed.
import type { Problem } from "@lab/runtime";
import type { ClientTask, Failure } from "../../../host/wire.ts";
import { assertsFor } from "./asserts.ts";
import type { Connection } from "./connection.ts";
import { failureOf } from "./failed.ts";
import { labFor } from "./lab.ts";
import { namesFor } from "./names.ts";

function explain(connection: Connection, error: unknown): Failure {
  const { platform, link, count } = connection;
  try {
    platform.pass();
  } catch (stop) {
    return { kind: "blamed", count, problem: platform.describe(stop) };
  }
  const { raisedAt, expected = null, inputs = {} } = connection.annotate(error, {});
  const values = link.encodeFields(inputs);
  const told = failureOf(error, link.encode);
  if (told) return { ...told, values };
  if (raisedAt !== undefined) return { kind: "raised", count: raisedAt, expected, values };
  const problem = platform.describe(error);
  if (problem.kind !== "exception") return { kind: "blamed", count, problem, values };
  const { text, name = null } = problem;
  return { kind: "exception", count, text: text ?? "", name, expected, values };
}

export function performBlock(connection: Connection, task: ClientTask): boolean | Problem {
  const { platform } = connection;
  // The program could otherwise have a check's function turned into text for it.
  Function.prototype.toString = () => "function";
  let run: (names: object) => boolean;
  try {
    run = platform.compileChecks(task.source);
  } catch (error) {
    return platform.describe(error);
  }
  if (task.isDry) return true;
  const tools = { ...assertsFor(connection), lab: labFor(connection, task) };
  let isAtEnd = false;
  try {
    const late = platform.within(platform.seconds, () => {
      isAtEnd = run(namesFor(connection, tools, task.asked));
    });
    if (isAtEnd && !late) return true;
    // Otherwise it awaits a promise that nothing will settle.
    connection.end(() => ({ kind: "blamed", count: connection.count, problem: { kind: "time" } }));
  } catch (error) {
    connection.end(() => explain(connection, error));
  }
  return false;
}
