import { createSystem, createVirtualCompilerHost } from "@typescript/vfs";
import ts from "typescript";
import { TARGET } from "./parse.ts";

/** As `tsc --strict`, with imports found as tsx finds them. */
const OPTIONS: ts.CompilerOptions = {
  target: TARGET,
  module: ts.ModuleKind.Preserve,
  moduleResolution: ts.ModuleResolutionKind.Bundler,
  allowImportingTsExtensions: true,
  strict: true,
  noEmit: true,
  noLib: true,
  types: [],
};

/** The files together, and no others: the standard library must be among them. */
export function typed(files: readonly ts.SourceFile[], more: ts.CompilerOptions = {}): ts.Program {
  const options = { ...OPTIONS, ...more };
  const host = createVirtualCompilerHost(createSystem(new Map()), options, ts);
  for (const file of files) host.updateFile(file);
  const names = files.map(({ fileName }) => fileName);
  return ts.createProgram(names, options, host.compilerHost);
}
