import type { ClassInfo, Report } from "@lab/checker";
import type { Context } from "@lab/cli-kit/context.ts";
import { colors } from "@lab/cli-kit/terminal/colors.ts";
import { visible } from "@lab/text";

function methodLines({ defines, overrides, inherits }: ClassInfo, context: Context): string[] {
  const say = (ru: string, en: string) => context.say({ ru, en });
  const parents = [...new Set(inherits.map(({ from }) => from))];
  const groups: (readonly [string, readonly string[], (text: string) => string])[] = [
    [say("определяет", "defines"), defines, colors.green],
    [say("переопределяет", "overrides"), overrides, colors.yellow],
    ...parents.map((parent) => {
      const names = inherits.filter(({ from }) => from === parent).map(({ name }) => name);
      return [say(`наследует от ${parent}`, `inherits from ${parent}`), names, String] as const;
    }),
  ];
  return groups
    .filter(([, names]) => names.length > 0)
    .map(
      ([label, names, paint]) => `${colors.dim(`${label}:`)} ${paint(visible(names.join(", ")))}`,
    );
}

/** The learner's classes as a tree, and the path of one real call through it. */
export function drawClassTree({ classes, callPath }: Report, context: Context): string[] {
  if (classes.length === 0) return [];
  // Only an earlier class can be a parent, so the tree has no cycles.
  const parentOf = (info: ClassInfo) =>
    classes.slice(0, classes.indexOf(info)).find(({ name }) => info.bases.includes(name));
  const isProject = new Set(classes.map(({ file }) => file)).size > 1;
  const draw = (info: ClassInfo, branch: string, trunk: string): string[] => {
    const heirs = classes.filter((each) => parentOf(each) === info);
    const others = info.bases.filter((base) => base !== parentOf(info)?.name);
    const title = visible(info.name + (others.length > 0 ? `(${others.join(", ")})` : ""));
    const rail = colors.dim(trunk + (heirs.length > 0 ? "│ " : "  "));
    return [
      colors.dim(branch) +
        colors.bold(title) +
        (isProject ? colors.dim(visible(`  ${info.file}`)) : ""),
      ...methodLines(info, context).map((line) => rail + line),
      ...heirs.flatMap((heir) =>
        heir === heirs.at(-1)
          ? draw(heir, `${trunk}└─ `, `${trunk}   `)
          : draw(heir, `${trunk}├─ `, `${trunk}│  `),
      ),
    ];
  };
  const roots = classes.filter((info) => !parentOf(info));
  const label = context.say({ ru: "Путь вызова:", en: "A call's path:" });
  return [
    "",
    ...roots.flatMap((root) => draw(root, "", "")),
    ...(callPath.length > 1 ? ["", `${colors.dim(label)} ${callPath.join(" → ")}`] : []),
  ];
}
