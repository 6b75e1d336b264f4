import type { Language } from "@lab/text";

const STATEMENT = {
  ru: `# Счётчик

Напишите класс \`Counter\`. Его метод \`click()\` возвращает, сколько раз нажали на этот счётчик.

## Подсказки

1. Каждому счётчику нужно своё число.
2. Задайте его в \`__init__\`, через \`self\`.
`,
  en: `# A counter

Write a class \`Counter\`. Its method \`click()\` returns how many times this counter has been clicked.

## Hints

1. Each counter needs a number of its own.
2. Set it in \`__init__\`, on \`self\`.
`,
};

const STARTER = `class Counter:
    def click(self) -> int:
        raise NotImplementedError
`;

const SOLUTION = `class Counter:
    def __init__(self) -> None:
        self.clicks = 0

    def click(self) -> int:
        self.clicks += 1
        return self.clicks
`;

/** The files of a small, sound lesson, for a teacher to edit. */
export function firstLesson(id: string, language: Language): Record<string, string> {
  const say = (ru: string, en: string) => ({ ru, en })[language];
  const check = `# ${say("проверка", "check")}`;
  return {
    "lesson.yaml": `format: 1\nid: "${id}"\ntitle: ${say("Счётчик", "A counter")}\n`,
    [`statement.${language}.md`]: STATEMENT[language],
    "starter.py": STARTER,
    "solution.py": SOLUTION,
    "checks.py": `#!id counts
#!name ${say("Счётчик считает нажатия", "A counter counts its clicks")}
#!requires Counter
${check}
@lab.law(n=lab.integer(1, 20))
def _(n):
    counter = Counter()
    assert [counter.click() for _ in range(n)] == list(range(1, n + 1))

#!id separate
#!name ${say("Счётчики независимы", "Counters are separate")}
#!hint ${say("Переменная класса общая для всех его объектов.", "A variable of the class is shared by all its objects.")}
#!requires Counter
${check}
first, second = Counter(), Counter()
first.click()
first.click()
second.click()
assert first.click() == 3

#!id starts
#!name ${say("Первое нажатие даёт 1", "The first click gives 1")}
#!requires Counter
${check}
assert Counter().click() == 1
`,
    "mistakes.yaml": `- name: ${say("одно число на все счётчики", "one number for all counters")}
  check: separate
  edits:
    - { from: self.clicks, to: Counter.clicks }
`,
  };
}
