packages:
  - apps/*
  - packages/*
  - tooling/*

# esbuild's binary arrives as an optional dependency, so its install script is not needed.
allowBuilds:
  esbuild: false

catalog:
  "@astral-sh/ruff-wasm-nodejs": ^0.17.4
  "@jitl/quickjs-wasmfile-release-sync": 0.32.0
  "@types/cli-progress": ^3.11.6
  "@types/node": ^20.19.0
  "@types/write-file-atomic": ^4.0.3
  acorn: ^8.19.2
  acorn-walk: ^8.3.5
  chess.js: ^1.4.0
  chessops: ^0.15.1
  chokidar: ^4.0.3
  cli-progress: ^3.12.0
  commander: ^14.0.3
  csv-parse: ^7.0.3
  env-paths: ^3.0.0
  esbuild: ^0.27.0
  fast-check: ^4.11.1
  fastest-levenshtein: ^1.0.16
  fraction.js: ^5.3.4
  marked: ^18.4.2
  picocolors: ^1.1.1
  pure-rand: ^8.4.2
  # Exact: the checker's snapshot and its guards use Pyodide's private API.
  pyodide: 314.0.8
  pyright: ^1.1.414
  quickjs-emscripten-core: 0.32.0
  signal-exit: ^4.1.0
  string-width: ^7.2.0
  sucrase: ^3.35.1
  tinyglobby: ^0.2.15
  tsup: ^8.5.1
  tsx: ^4.23.16
  # Version 7 crashes tsup's declaration build.
  typescript: ~6.0.3
  vitest: ^4.1.12
  wrap-ansi: ^9.0.0
  write-file-atomic: ^6.0.0
  yaml: ^2.9.1
  zod: ^4.6.7
