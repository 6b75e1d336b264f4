import exercise from "@lab/tsup-config/exercise";
import { functionScope } from "./function-scope.js";

export default () => {
  const options = exercise();
  return { ...options, plugins: [...(options.plugins ?? []), functionScope] };
};
