// The program's side: it does what the host asks, and answers with data. Nobody trusts it.
import type { Platform, Problem } from "@lab/runtime";
import type {
  Access,
  AgentTask,
  Answer,
  Errand,
  Message,
  RunOrder,
  Use,
} from "../../../host/wire.ts";
import { serve } from "../link/access.ts";
import { MISSING } from "../link/handles.ts";
import { classesOf, isClass } from "../link/kinds.ts";
import { Link, type Relay } from "../link/link.ts";
import { seedMathRandom } from "../random.ts";
import { show } from "../values.ts";
import { ASSERTS } from "./asserts.ts";
import { Checkpoint } from "./checkpoint.ts";
import { Console } from "./console.ts";
import { Demo } from "./demo.ts";
import { patch } from "./patch.ts";
import { Program } from "./program.ts";
import { PythonRules, TypeScriptRules } from "./rules.ts";
import { stateOf } from "./state.ts";
import { subclass, superOf } from "./subclass.ts";
import { Tracer } from "./tracing.ts";

/** For `show` and `try`, which may hang where the check itself did not. */
const SECONDS_TO_EXPLAIN = 0.5;
const TRACED_CALLS = 12;
const COMMENT = /\/\/.*|\/\*[\s\S]*?(\*\/|$)/g;
const HOST_MODULE = /^(node:)?(std|net|dgram|https?|child_process|worker_threads|vm)(\/|$)/;

/** What an answer carries beside its body. */
type Extras = { paths?: unknown; interruptions?: unknown; run?: unknown };

export class Agent {
  readonly #link: Link;
  readonly #console: Console;
  readonly #rules: TypeScriptRules;
  readonly #skipped: { readonly file: string; readonly line: number }[];
  #loaded: Program | undefined;
  #saved: Checkpoint | undefined;
  /** The program's state before its first whole run. */
  #fresh: Checkpoint | undefined;
  #tracesLeft: number;

  constructor(
    readonly platform: Platform,
    readonly task: AgentTask,
    readonly relay: Relay,
  ) {
    const isPython = task.client === "python";
    const classes = () => this.#program.declared.classes().map(([, kind]) => kind);
    this.#rules = isPython ? new PythonRules(platform, classes) : new TypeScriptRules(platform);
    this.#link = new Link({
      firstId: 1,
      isPython,
      ask: (access) => this.#ask(access),
      placeOf: (kind) => {
        const maker = this.#loaded?.declared.makerOf(kind);
        return maker && [maker.file, maker.line];
      },
    });
    this.#console = new Console(platform, task.outputBytes);
    Object.assign(globalThis, ASSERTS);
    this.#skipped = [...task.skipped];
    this.#tracesLeft = task.traces ? TRACED_CALLS : 0;
  }

  respond(request: Message<Use | Errand>): Message<Answer> {
    const { platform } = this;
    const [[kind], extras] = [request.body, {}];
    let reply: Message<Answer> | undefined;
    let problem: Problem | undefined;
    const work = () => {
      reply = this.#link.pack(this.#attempt(request, extras));
      platform.pass();
    };
    try {
      if (kind === "show" || kind === "try") problem = platform.within(SECONDS_TO_EXPLAIN, work);
      else if (kind === "load") problem = platform.within(platform.seconds - platform.work(), work);
      // The runtime stops any other at the task's limit, which is twice as quick.
      else work();
    } catch (error) {
      problem = this.#describe(error);
    }
    if (problem || !reply)
      reply = { ...this.#link.packLast(null), ...reply, body: ["stop", problem] };
    return this.#withPrinted(Object.assign(reply, extras));
  }

  #attempt(request: Message<Use | Errand>, extras: Extras): Answer {
    const [platform, link] = [this.platform, this.#link];
    try {
      link.unpack(request);
      return this.#answer(request.body, extras);
    } catch (error) {
      platform.pass();
      if (link.isForeign(error)) return ["error", link.encode(error)];
      const problem = this.#describe(error);
      if (problem.kind === "memory") return ["stop", problem];
      return ["error", link.encode(error), problem];
    }
  }

  #answer(body: Use | Errand, extras: Extras): Answer {
    const [platform, link] = [this.platform, this.#link];
    const { encode, decode } = link;
    switch (body[0]) {
      case "outline":
      case "shapes":
        if (platform.textOf(platform.entry).replace(COMMENT, "").trim() === "") {
          return ["stop", { kind: "empty" }];
        }
        return ["plain", platform.outline()];
      case "load":
        return ["value", encode(this.#load(platform.seconds, extras).module)];
      case "global": {
        const [{ module }, name] = [this.#program, body[1]];
        if (name === "" || name in module) return ["value", encode(name ? module[name] : module)];
        return ["missing", `ReferenceError: ${name} is not defined`];
      }
      case "declared": {
        const made = this.#program.reclaim(body[1], body[2]);
        return made === MISSING ? ["missing", ""] : ["value", encode(made)];
      }
      case "holder":
        return ["plain", this.#program.holder(body[1], body[2])];
      case "checkpoint":
        if (body[1] === "save") this.#saved = this.#checkpoint();
        else this.#saved?.restore();
        return ["plain", null];
      case "show":
        return ["plain", show(decode(body[1]))];
      case "try":
        return ["value", encode(this.#try(body[1], body[2], decode(body[3]), extras))];
      case "subclass":
        return [
          "value",
          encode(subclass(body[1], body[2].map(decode), link.decodeFields(body[3]))),
        ];
      case "state": {
        const state = stateOf(decode(body[1]), (thing) => this.#isForeign(thing));
        return ["value", ["fields", link.encodeFields(state)]];
      }
      case "patch":
        patch(body[1], body[2], body[3] === undefined ? MISSING : decode(body[3]));
        return ["value", null];
      case "seed":
        seedMathRandom(Number(decode(body[1])));
        return ["value", null];
      case "run":
        return this.#run(body[1], extras);
      case "library":
        if (body[2] === "super") return ["value", encode(superOf(body[3].map(decode)))];
        throw new TypeError(`TypeScript has no module ${body[1]}`);
      case "play":
        throw new TypeError("only a Python program can be played");
      default:
        return this.#access(body, extras);
    }
  }

  #access(access: Access, extras: Extras): Answer {
    const [link, rules] = [this.#link, this.#rules];
    if (access[0] === "get" && rules instanceof PythonRules) {
      const thing = Object(link.decode(access[1]));
      if (access[2] === "__dict__")
        return ["value", ["fields", link.encodeFields(rules.dictOf(thing))]];
      if (access[2] === "__bases__" && isClass(thing)) {
        return ["value", ["tuple", classesOf(thing.prototype).slice(0, 1).map(link.encode)]];
      }
    }
    const work = () => serve(link, rules, access);
    const isCall = access[0] === "call" || access[0] === "invoke" || access[0] === "operate";
    return isCall && this.#tracesLeft-- > 0 ? this.#traced(extras, work) : work();
  }

  get #program(): Program {
    return this.#loaded ?? this.#load(this.platform.seconds, {});
  }

  #load(end: number, extras: Extras): Program {
    const { platform, task } = this;
    const demo = task.strict ? undefined : new Demo(platform, this.#console, this.#skipped, end);
    seedMathRandom(0);
    this.#loaded = new Program(platform, demo);
    if (demo && task.isAlone) {
      demo.finish();
      extras.interruptions = demo.interruptions;
    } else if (demo) this.#console.take();
    return this.#loaded;
  }

  #try(lines: string, expression: string, seed: unknown, extras: Extras): unknown {
    const { module } = this.#load(this.platform.work() + SECONDS_TO_EXPLAIN, {});
    this.#console.take();
    seedMathRandom(Number(seed));
    const code = `with (__names) {\n${lines}\nreturn () => (${expression}\n);\n}`;
    return this.#traced(extras, new Function("__names", code)(module));
  }

  #run({ files, seed, seconds, collects }: RunOrder, extras: Extras): Answer {
    const { platform } = this;
    const { module, declared } = this.#program;
    const run = { stdin: "", output: "", files: {}, finished: true, renamed: [] };
    extras.run = run;
    const { solve } = module;
    if (typeof solve !== "function") return ["stop", { kind: "undeclared", name: "solve" }];
    this.#fresh ??= this.#checkpoint();
    this.#fresh.restore();
    seedMathRandom(seed);
    const tracer = new Tracer();
    let result: unknown;
    const call = () => {
      result = platform.awaited(solve(...Object.values(files)));
    };
    const left = platform.seconds - platform.work();
    const isLimited = seconds !== null && seconds < left;
    let late: Problem | undefined;
    try {
      const limit = isLimited ? seconds : left;
      late = tracer.trace(collects ? declared.classes() : [], () => platform.within(limit, call));
    } catch (error) {
      if (!collects) throw error;
    } finally {
      run.output = this.#console.take()?.text ?? "";
    }
    if (late && !isLimited) return ["stop", late];
    run.finished = !late;
    const output = result === undefined ? run.output : String(result);
    run.output = output.slice(0, this.task.outputBytes);
    if (output !== run.output) return ["stop", { kind: "output" }];
    return ["value", collects ? this.#link.encode([...tracer.objects]) : null];
  }

  #traced<T>(extras: Extras, work: () => T): T {
    const tracer = new Tracer();
    extras.paths = tracer.paths;
    return tracer.trace(this.#program.declared.classes(), work);
  }

  #checkpoint(): Checkpoint {
    return new Checkpoint(this.#program.scopes.values(), (thing) => this.#isForeign(thing));
  }

  #isForeign(thing: unknown): boolean {
    return this.platform.isLent(thing) || this.#link.handles.has(thing);
  }

  /** The program uses a thing of the checks'. */
  #ask(access: Access): unknown {
    const [platform, link] = [this.platform, this.#link];
    platform.pass();
    const reply = this.relay<Answer>(this.#withPrinted(link.pack(access)));
    const { body } = reply;
    link.unpack(reply);
    if (body[0] === "stop") return platform.stop(Object(body[1]));
    if (body[0] === "error") throw link.decode(body[1]);
    return body[0] === "value" ? link.decode(body[1]) : MISSING;
  }

  #withPrinted<Body>(message: Message<Body>): Message<Body> {
    const printed = this.#console.take();
    return printed ? { ...message, printed } : message;
  }

  #describe(error: unknown): Problem {
    const problem = this.platform.describe(error);
    const isHosts = problem.kind === "module" && HOST_MODULE.test(problem.name ?? "");
    return isHosts && this.task.strict ? { ...problem, kind: "forbidden" } : problem;
  }
}
