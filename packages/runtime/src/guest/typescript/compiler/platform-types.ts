import { ABSENT_GLOBALS } from "../absent.ts";

const CONSOLE = `log info warn error debug dir dirxml table assert count countReset group
  groupCollapsed groupEnd time timeLog timeEnd trace clear`.split(/\s+/);

/** Whatever Node would know of is let be, whether it is here or not. */
const UNTYPED = ["process", "require", "module", "exports", "global", ...ABSENT_GLOBALS];

/** The globals that inside/globals.ts adds. */
export const PLATFORM_TYPES = `
interface Console { ${CONSOLE.map((name) => `${name}(...values: unknown[]): void;`).join(" ")} }
declare var console: Console;
declare var performance: { now(): number };
declare var __filename: string, __dirname: string;
interface ImportMeta { url: string; filename: string; dirname: string; main: boolean }
interface ErrorConstructor { captureStackTrace(target: object, above?: unknown): void }
declare namespace NodeJS { type Timeout = any; type Timer = any; type ErrnoException = any }
declare function setTimeout(callback: (...args: any[]) => void, ms?: number, ...args: any[]): any;
declare var setInterval: typeof setTimeout;
declare function setImmediate(callback: (...args: any[]) => void, ...args: any[]): any;
declare function clearTimeout(timer: unknown): void;
declare var clearInterval: typeof clearTimeout, clearImmediate: typeof clearTimeout;
declare function queueMicrotask(callback: () => void): void;
declare function structuredClone<T>(value: T): T;
declare function prompt(question?: string, byDefault?: string): string | null;
declare function confirm(question?: string): boolean;
declare function alert(message?: unknown): void;
${UNTYPED.map((name) => `declare var ${name}: any; type ${name}<T = any> = any;`).join("\n")}`;
