import { locate, type Program } from "@lab/runtime";
import { Family } from "./matching/family.ts";
import type { Declaration } from "./protocol.ts";
import type { ClassInfo } from "./report.ts";

/** A tree of more classes than this helps nobody. */
const MAX_CLASSES = 100;

/** What each class defines, overrides and inherits, among the learner's own classes. */
export function classTree(declarations: readonly Declaration[], program: Program): ClassInfo[] {
  const family = new Family(
    declarations.filter(({ kind }) => kind === "class").slice(0, MAX_CLASSES),
  );
  const classes = new Map<string, ClassInfo>();
  for (const declaration of family.all) {
    const { name, file, line, bases, methods } = declaration;
    const sources = new Map<string, string>();
    for (const ancestor of family.lineage(declaration).slice(1)) {
      for (const method of ancestor.methods) {
        if (!sources.has(method.name)) sources.set(method.name, ancestor.name);
      }
    }
    const own = new Set(methods.map((method) => method.name));
    classes.set(name, {
      name,
      ...locate(program, line, file),
      bases,
      defines: [...own].filter((method) => !sources.has(method)),
      overrides: [...own].filter((method) => sources.has(method)),
      inherits: [...sources]
        .filter(([method]) => !own.has(method))
        .map(([method, from]) => ({ name: method, from })),
    });
  }
  return [...classes.values()];
}

/** Whether a path starts like `Zombie.attack`, `Mob.attack`: one method, found higher up. */
function isThroughInheritance([first, second]: readonly string[]): boolean {
  return second?.includes(".") === true && first?.split(".").at(-1) === second.split(".").at(-1);
}

/** The call that says most about the classes: one through inheritance, or else the longest. */
export function tellingPath(paths: readonly (readonly string[])[]): readonly string[] {
  const longest = paths.reduce((best, path) => (path.length > best.length ? path : best), []);
  return paths.find(isThroughInheritance) ?? longest;
}
