import type { Binding, Declaration, Renames } from "../protocol.ts";
import { matchDeclarations } from "./declarations.ts";
import { Family } from "./family.ts";
import { matchFields, matchMethods, matchParameters } from "./members.ts";
import type { Mentions } from "./mentions.ts";

/** Matching takes time by the square of their number. */
const MAX_DECLARATIONS = 200;

const isEmpty = (renames: object) => Object.keys(renames).length === 0;

/** How the checks are to see `declared` under the names of `expected`, which are the starter's. */
export function bind(
  expected: readonly Declaration[],
  declared: readonly Declaration[],
  { names, members }: Mentions,
): Binding[] {
  if (declared.length > MAX_DECLARATIONS) return [];
  const [starter, program] = [new Family(expected), new Family(declared)];
  const needed = expected.filter(({ name }) => names.has(name));
  const pairs = matchDeclarations(needed, starter, program);
  const bindings = new Map<Declaration, Binding>();
  for (const wanted of needed) {
    const found = pairs.get(wanted);
    if (!found) continue;
    const [theirs, own] = [starter.methods(wanted), program.methods(found)];
    const methods = matchMethods(theirs, own, members);
    const parent = starter.lineage(wanted).find((each) => bindings.has(each));
    const inherited = parent && bindings.get(parent)?.parameters[""];
    // A parameter that is named as one of a parent's stands for no other.
    const namesOf = ({ parameters }: Declaration) => (parameters ?? []).map(({ name }) => name);
    const above = starter.lineage(wanted).flatMap(namesOf);
    const offered = found.parameters?.filter(
      ({ name }) => namesOf(wanted).includes(name) || !above.includes(name),
    );
    const made: Renames = matchParameters(wanted.parameters, offered, inherited);
    const called = [...theirs.values()]
      .filter(({ name }) => members.has(name) && name !== "__init__")
      .map(({ name, parameters }) => {
        const method = methods[name] ?? name;
        return [method, matchParameters(parameters, own.get(method)?.parameters)] as const;
      });

    const fields = program.lineage(found).flatMap((each) => each.fields ?? []);
    const getters = [...own.values()].filter(({ parameters }) => parameters?.length === 0);
    const given = wanted.kind === "class" ? (wanted.parameters ?? []).map(({ name }) => name) : [];
    const attributes = [...new Set([...given, ...(wanted.fields ?? [])])].filter(
      (name) => members.has(name) && !fields.includes(name),
    );
    const { name, file, line } = found;
    bindings.set(wanted, {
      name: wanted.name,
      found: { name, file, line },
      methods,
      parameters: Object.fromEntries(
        [["", made] as const, ...called].filter(([, r]) => !isEmpty(r)),
      ),
      fields: matchFields(attributes, [...getters.map(({ name }) => name), ...fields]),
      arguments: attributes.filter((name) => given.includes(name)),
    });
  }
  return [...bindings.values()];
}
