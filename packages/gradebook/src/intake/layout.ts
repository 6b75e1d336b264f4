// Where the students are in a download's folders, as a teacher says it and is told it.
import { InputError, type Phrase } from "@lab/text";

/** One way to read a download's folders. */
export interface LayoutChoice {
  /** The value for `IntakeOptions.layout`. */
  readonly layout: string;
  /** Who the students would be, with examples. */
  readonly phrase: Phrase;
}

/** The folders can be read in several ways, and neither the work nor a roster tells which. */
export class UnclearLayout extends InputError {
  constructor(
    readonly choices: readonly LayoutChoice[],
    file?: string,
  ) {
    const list = (language: keyof Phrase) =>
      choices.map(({ layout, phrase }) => `\n  --layout ${layout}: ${phrase[language]}`).join("");
    super(
      {
        ru: `неясно, кто здесь студенты; дайте их список в --roster или выберите одно из:${list("ru")}`,
        en: `it is unclear who the students are; list them with --roster, or choose one of:${list("en")}`,
      },
      { file },
    );
  }
}
