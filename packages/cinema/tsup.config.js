export { default } from "@lab/tsup-config/exercise";
