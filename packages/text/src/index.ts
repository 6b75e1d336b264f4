export { Amount, leadingAmount, parseAmount } from "./amount.ts";
export { decode, MAX_FILE_BYTES, requireFileSize } from "./decode.ts";
export { InputError, inFile, type Place, phraseOf, unexpected, ValueError } from "./errors.ts";
export { requireInteger, requireNumber, requireText } from "./fields.ts";
export { type Line, lines, withoutBullet } from "./lines.ts";
export { parseRoubles, roubles } from "./money.ts";
export { type Entry, fieldsOf, type OutlineOptions, outline, readValue } from "./outline.ts";
export { counted, type Language, type Phrase } from "./phrase.ts";
export { fold, quote, visible } from "./spelling.ts";
