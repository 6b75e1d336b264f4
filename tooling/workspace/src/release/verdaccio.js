// The registry's process. It tells its parent the port, and ends with it.
import { runServer } from "verdaccio";

const [storage = "."] = process.argv.slice(2);
const server = await runServer({
  self_path: storage,
  storage,
  uplinks: {},
  packages: { "**": { access: "$all", publish: "$all" } },
  max_body_size: "100mb",
  log: { type: "stdout", level: "error" },
});
server.listen(0, "127.0.0.1", () => process.send?.(server.address().port));
process.on("disconnect", () => process.exit());
