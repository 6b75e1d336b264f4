const LENT = { Atomics: {}, URL: class {} };

Object.assign(globalThis, LENT);

export function takeBack(): void {
  for (const name of Object.keys(LENT)) Reflect.deleteProperty(globalThis, name);
}
