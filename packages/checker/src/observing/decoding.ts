export { decode } from "@lab/text";
