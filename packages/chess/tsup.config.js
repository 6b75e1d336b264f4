import exercise from "@lab/tsup-config/exercise";
import { functionScope } from "./function-scope.js";

export default () => ({ ...exercise(), plugins: [functionScope] });
