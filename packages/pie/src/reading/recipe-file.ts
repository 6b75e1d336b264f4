import { InputError, type Line, lines, located, unexpected } from "@lab/text";
import type { Ingredient } from "../ingredient.ts";
import { Recipe } from "../recipe.ts";
import { looksLikeIngredient, readIngredient } from "./ingredient-line.ts";

const INGREDIENTS = /^(?:состав|ингредиенты|продукты|ingredients)(?: ?\([^()]*\))? ?:?$/i;
const METHOD = /^(?:приготовление|способ приготовления|как готовить|method|directions) ?(?::|$)/i;
const PART_OF_DISH = /^(?:для [^:]+|тесто|начинка|крем|глазурь) ?:$/i;
const UNTITLED = "Рецепт";

const A_HEADING = {
  ru: "строка «Состав:», а под ней продукты",
  en: 'the line "Состав:", with the ingredients under it',
};

/** Reads a title and the ingredients under `Состав:`. What is under `Приготовление:` is prose. */
export function parseRecipe(text: string): Recipe {
  const [first] = lines(text, { comments: true });
  if (!first) throw unexpected("", A_HEADING, { line: 1 });
  const isTitled = !INGREDIENTS.test(first.text) && !METHOD.test(first.text);
  let line = first.line;
  function* ingredients(): Generator<Ingredient> {
    for (const listed of ingredientLines(text)) {
      line = listed.line;
      yield readIngredient(listed);
    }
  }
  try {
    return new Recipe(isTitled ? first.text : UNTITLED, ingredients());
  } catch (error) {
    throw located(error, { line });
  }
}

function* ingredientLines(text: string): Generator<Line> {
  let section: "title" | "ingredients" | "method" = "title";
  let first: Line | undefined;
  let heading: Line | undefined;
  let isEmpty = true;
  for (const line of lines(text, { comments: true })) {
    first ??= line;
    if (INGREDIENTS.test(line.text)) {
      section = "ingredients";
      heading = line;
    } else if (METHOD.test(line.text)) {
      section = "method";
    } else if (section === "ingredients" && !PART_OF_DISH.test(line.text)) {
      isEmpty = false;
      yield line;
    } else if (section === "title" && looksLikeIngredient(line.text)) {
      // Taken for a description, it would be left out of the shopping without a word.
      throw unexpected(line.text, A_HEADING, line);
    }
  }
  if (!isEmpty) return;
  const problem = heading
    ? { ru: "под «Состав:» нет ни одного продукта", en: 'there is no ingredient under "Состав:"' }
    : {
        ru: `ожидается ${A_HEADING.ru}, но её нет`,
        en: `expected ${A_HEADING.en}, and found none`,
      };
  throw new InputError(problem, heading ?? first);
}
