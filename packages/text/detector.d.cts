export { detect } from "jschardet";
