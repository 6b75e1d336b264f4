import { execSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { PlopTypes } from "@turbo/gen";

const APPS = ["cli", "web"];

/** Why `id` cannot name a new exercise, if it cannot. */
function objectionTo(id: string, root: string): string | undefined {
  if (!/^[a-z]+(-[a-z]+)*$/.test(id))
    return "An id is lower-case Latin words with hyphens: piggy-bank";
  const taken = ["apps", "packages", "tooling"].find((folder) =>
    existsSync(join(root, folder, id)),
  );
  return taken && `${taken}/${id} already exists`;
}

function dependOn(id: string, manifestPath: string): void {
  const manifest = JSON.parse(readFileSync(manifestPath, "utf8"));
  const entries = Object.entries({ ...manifest.devDependencies, [`@lab/${id}`]: "workspace:*" });
  manifest.devDependencies = Object.fromEntries(entries.sort(([a], [b]) => (a < b ? -1 : 1)));
  writeFileSync(manifestPath, `${JSON.stringify(manifest, null, 2)}\n`);
}

export default function generator(plop: PlopTypes.NodePlopAPI): void {
  const root = join(plop.getPlopfilePath(), "../../../..");
  const run = (command: string) => () => {
    execSync(command, { cwd: root, stdio: "inherit" });
    return command;
  };
  plop.setGenerator("exercise", {
    description: "A new exercise, in one folder: its model, lesson, command and playground",
    prompts: [
      {
        type: "input",
        name: "id",
        message: "The exercise's id, such as piggy-bank:",
        validate: (id: string) => objectionTo(id, root) ?? true,
      },
    ],
    actions(answers) {
      const id = String(answers?.id);
      const objection = objectionTo(id, root);
      if (objection) throw new Error(objection);
      const packages = readdirSync(join(root, "packages"));
      const order =
        1 + packages.filter((name) => existsSync(join(root, "packages", name, "lesson"))).length;
      return [
        {
          type: "addMany",
          base: "templates",
          templateFiles: "templates/**/*.hbs",
          destination: join(root, "packages", id),
          data: { order },
        },
        () => {
          for (const app of APPS) dependOn(id, join(root, "apps", app, "package.json"));
          return "the apps depend on it";
        },
        run("pnpm install --no-frozen-lockfile --prefer-offline"),
        run(`pnpm exec biome check --write packages/${id}`),
        run(`node tooling/python-lint/src/ruff.js --write packages/${id}`),
        run(`pnpm exec turbo run update:snapshots --filter=@lab/${id} --output-logs=errors-only`),
      ];
    },
  });
}
