//!common
const CHOICES = ["камень", "Спок", "бумага", "ящерица", "ножницы"];
const ENGLISH = ["rock", "Spock", "paper", "lizard", "scissors"];
const FORMS = [
  "кам(ень|н.+)|rock|stone",
  "спок(а|у|ом|е)?|spock",
  "бумаг.+|paper",
  "ящериц.+|lizard",
  "ножниц.*|scissors",
].map(whole);
/** A fair computer misses one of its choices in so many less than once in 10¹⁰ times. */
const TRIES = 120;

type Game = { player: number; computer: number; output: string };

function whole(forms: string): RegExp {
  return new RegExp(`^(${forms})$`);
}

function swapped(word: string, from: string, to: string): string {
  return [...word].map((letter) => to[from.indexOf(letter)] ?? letter).join("");
}

/** Text copied from a handout often has look-alike letters of the other alphabet. */
function plain(word: string): string {
  if (!/[a-z][а-я]|[а-я][a-z]/.test(word)) return word;
  const latin = swapped(word, "аеорсух", "aeopcyx");
  return /^[a-z]+$/.test(latin) ? latin : swapped(word, "aeopcyx", "аеорсух");
}

function wordsOf(text: string): string[] {
  const lower = text.toLowerCase().replaceAll("ё", "е");
  return (lower.match(/\p{L}+/gu) ?? []).map(plain);
}

const choiceOf = (word: string) => FORMS.findIndex((forms) => forms.test(word));

function attempt<T>(action: () => T): T | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}

/** The program's word for a choice, which may be in English or in another letter case. */
function ownName(choice: number): string | undefined {
  const usual = [CHOICES[choice], ENGLISH[choice]];
  const lower = usual.map((name) => name.toLowerCase());
  const given = CHOICES.map((_, number) => String(attempt(() => numberToName(number))));
  return (
    given.find((name) => lower.includes(String(wordsOf(name)))) ??
    [...usual, ...lower].find((name) => attempt(() => nameToNumber(name)) === choice)
  );
}

const FOUND = CHOICES.map((_, choice) => ownName(choice));
const USUAL = FOUND.filter((name) => /^\w+$/.test(name ?? "")).length > 2 ? ENGLISH : CHOICES;
const OWN = FOUND.map((name, choice) => name ?? USUAL[choice]);

/** The rounds that name one choice only once, where a tie names it twice. */
function nameless(games: Game[]): Game[] {
  const alike = games.filter(({ player, computer }) => player === computer);
  const mentions = alike.map(
    ({ player, output }) => wordsOf(output).filter((word) => choiceOf(word) === player).length,
  );
  return Math.max(...mentions) > 1 ? alike.filter((_, at) => mentions[at] === 1) : [];
}

function shown(player: number, output: string): string {
  return `\nrpsls("${OWN[player]}") ${lab.say("печатает", "prints")}:\n${output.trim() || "∅"}`;
}

/** At least 20 rounds, and on until the computer has made each choice. */
function play(player: number): Game[] {
  const rounds: Game[] = [];
  for (let seed = 0; seed < TRIES; seed++) {
    lab.seed(seed);
    const output = lab.printed(() => rpsls(OWN[player]));
    const lines = output.split("\n").map(
      (line) =>
        new Set(
          wordsOf(line)
            .map(choiceOf)
            .filter((at) => at >= 0),
        ),
    );
    // A line with three names or more is the game's title.
    const named = new Set(lines.flatMap((line) => (line.size < 3 ? [...line] : [])));
    if (!named.delete(player)) {
      lab.fail(
        `Выбор игрока не напечатан.${shown(player, output)}`,
        `The player's choice is not printed.${shown(player, output)}`,
      );
    }
    if (named.size > 1) {
      lab.unchecked(
        `Не понять, что выбрал компьютер. Печатайте за раунд только два выбора.${shown(player, output)}`,
        `The computer's choice cannot be made out. Print only the two choices in a round.${shown(player, output)}`,
      );
    }
    const [computer = player] = named;
    rounds.push({ player, computer, output });
    if (rounds.length >= 20 && new Set(rounds.map((each) => each.computer)).size === 5) break;
  }
  return rounds;
}

//!id numbers
//!hint.ru камень — 0, Спок — 1, бумага — 2, ящерица — 3, ножницы — 4. Номер нужно вернуть, а не напечатать.
//!hint.en камень is 0, Спок 1, бумага 2, ящерица 3 and ножницы 4. Return the number; do not print it.
//!requires nameToNumber
// check
lab.law({ choice: lab.choice(...OWN.entries()) }, ({ choice }) => {
  const [number, name] = choice;
  assertEqual(nameToNumber(name), number);
});
if (USUAL === ENGLISH) {
  lab.note(
    "Фигуры названы по-английски. Это допустимо, хотя в условии они русские.",
    "The choices are named in English. That is allowed, though the statement's are Russian.",
  );
}

//!id bad-name
//!hint.ru Последняя ветка, else, печатает сообщение об ошибке: не возвращает его и не бросает исключение.
//!hint.en The last branch, else, prints an error message: it neither returns it nor throws it.
//!requires nameToNumber
// check
const message = lab.printed(() => {
  try {
    nameToNumber("колодец");
  } catch {
    // Having printed its message, it may give up.
  }
});
if (message.trim() === "") {
  lab.fail(
    'nameToNumber("колодец") ничего не печатает, а должна сообщить об ошибке.',
    'nameToNumber("колодец") prints nothing, and it should print an error message.',
  );
}

//!id names
//!hint.ru 0 — камень, 1 — Спок, 2 — бумага, 3 — ящерица, 4 — ножницы.
//!hint.en 0 is камень, 1 Спок, 2 бумага, 3 ящерица and 4 ножницы.
//!requires numberToName
// check
const isNameOf = (number: number) =>
  new RegExp(`^(${CHOICES[number]}|${ENGLISH[number]})$`, "i").test(numberToName(number));

lab.law({ choice: lab.choice(...USUAL.entries()) }, ({ choice }) => {
  const [number, name] = choice;
  if (!isNameOf(number)) assertEqual(numberToName(number), name);
});

//!id empty-line
//!hint.ru Напечатайте пустую строку в самом начале rpsls, до выбора игрока.
//!hint.en Print the empty line at the very start of rpsls, before the player's choice.
//!requires rpsls
// check
for (const player of CHOICES.keys()) {
  const output = lab.printed(() => rpsls(OWN[player]));
  if (!/^[^\S\n]*\n|\n[^\S\n]*\n$/.test(output)) {
    lab.fail(
      `Первая строка раунда должна быть пустой.${shown(player, output)}`,
      `A round's first line should be empty.${shown(player, output)}`,
    );
  }
}

//!id computer
//!hint.ru В каждом раунде выбирайте заново число от 0 до 4 и печатайте его имя.
//!hint.en In each round, draw a new number from 0 to 4 and print its name.
//!requires rpsls
// check
const byPlayer = CHOICES.map((_, player) => play(player));
for (const rounds of byPlayer) {
  const missed = USUAL.filter((_, at) => !rounds.some(({ computer }) => computer === at));
  if (missed.length > 0) {
    const example = shown(rounds[0].player, rounds[0].output);
    lab.fail(
      `За ${TRIES} раундов ни разу не напечатан такой выбор компьютера: ${missed.join(", ")}.${example}`,
      `In ${TRIES} rounds, these were never printed as the computer's choice: ${missed.join(", ")}.${example}`,
    );
  }
}
for (const { player, output } of nameless(byPlayer.flat())) {
  lab.fail(
    `Иногда компьютер выбирает не одну из пяти фигур.${shown(player, output)}`,
    `Sometimes the computer's choice is none of the five.${shown(player, output)}`,
  );
}

//!id winner
//!hint.ru Возьмите (игрок − компьютер) по модулю 5: 0 — ничья, 1 и 2 — победа игрока, 3 и 4 — компьютера.
//!hint.en Take (player − computer) modulo 5: 0 is a tie, 1 and 2 are the player's win, and 3 and 4 the computer's.
//!requires rpsls
// check
const TIE = whole(
  "нич(ья|ью|ьей|ей)|вничью|никто|дружба|поровну|одинаков.*|ties?|tied|draw|drawn|nobody|neither",
);
const WIN = whole(
  "побед.*|побежда.*|выигр.*|одолел.*|обыграл.*|бьет|бьют|wins?|won|winner|victory|beats?|defeats",
);
const LOSE = whole("проигр.*|поражение|побежден.?|loses?|lost|loser|loss|defeat");
/** A denial or a passive turns the sense round. */
const NOT = whole("не|нет|без|not|no|t|by");
const NO_WINNER = /(^| )(победител\S+ нет|(нет|без) победител|no winner|no one)/;
const FILLER = whole("результат|итог|исход|это|ура|увы|result|outcome");
const ME = whole("я|мо[яе]|i|my");
const SUBJECTS = [
  "игрок|вы|ты|пользователь|человек|player|you|user|human",
  "компьютер|комп|машина|бот|робот|пк|ии|эвм|программа|соперник|противник|computer|comp|cpu|pc|bot|ai|machine|opponent",
].map(whole);
const OBJECTS = [
  "игрок.+|пользовател.+|человек.+|ва[смш].*|тво.+|теб.|тобой|your",
  "компьютер.+|машин.+|бот.+|соперник.+|противник.+",
].map(whole);

function resultName(result: number): string {
  if (result === 0) return lab.say("ничья", "it is a tie");
  return result > 0
    ? lab.say("побеждает игрок", "the player wins")
    : lab.say("побеждает компьютер", "the computer wins");
}

/** What a clause says: 1 if the player won, -1 if the computer did, and 0 for a tie. */
function claim(clause: string, player: number, computer: number, me: string): number | undefined {
  const words = wordsOf(clause)
    .filter((word) => !FILLER.test(word))
    .map((word) => word.replace(ME, me));
  if (words.some((word) => TIE.test(word)) || NO_WINNER.test(words.join(" "))) return 0;
  const verb = words.findIndex((word) => WIN.test(word) || LOSE.test(word));
  if (verb < 0 || words.some((word) => NOT.test(word))) return undefined;
  const sign = LOSE.test(words[verb]) ? -1 : 1;
  const nearestFirst = [...words.slice(0, verb).reverse(), ...words.slice(verb)];
  for (const [ours, theirs] of [SUBJECTS, OBJECTS, [FORMS[player], FORMS[computer]]]) {
    const who = nearestFirst.find((word) => ours.test(word) || theirs.test(word));
    if (who) return ours.test(who) ? sign : -sign;
  }
  return words.length === 1 ? sign : undefined;
}

/** Nothing unless all the clauses that can be read agree. One with digits is a running score. */
function resultIn({ player, computer, output }: Game, me: string): number | undefined {
  const clauses = output
    .split(/[\n.,;!?()]|(?<=\d) ?[:=—-]/)
    .filter((clause) => !/\d/.test(clause));
  const claims = new Set(clauses.map((clause) => claim(clause, player, computer, me)));
  claims.delete(undefined);
  return claims.size === 1 ? [...claims][0] : undefined;
}

const outcome = ({ player, computer }: Game) => [0, 1, 1, -1, -1][(player - computer + 5) % 5];

const played = CHOICES.flatMap((_, player) => play(player));
const strays = nameless(played);
const games = played.filter((game) => !strays.includes(game));
// "I win" may be said by either side: take the reading that is kinder to the program.
const rightAs = (me: string) => games.filter((game) => resultIn(game, me) === outcome(game)).length;
const me = rightAs("player") > rightAs("computer") ? "player" : "computer";
const linesOf = ({ player, computer, output }: (typeof games)[number]) =>
  output
    .toLowerCase()
    .replaceAll(OWN[player].toLowerCase(), "X")
    .replaceAll(OWN[computer].toLowerCase(), "X")
    .split("\n");
const told = games.filter((game) => resultIn(game, me) !== undefined).map(linesOf);
const unread = new Map<string, { right: number; example: string }>();
for (const game of games) {
  const { player, computer, output } = game;
  const [right, said] = [outcome(game), resultIn(game, me)];
  const pair = `${OWN[player]} — ${OWN[computer]}: ${resultName(right)}`;
  const example = shown(player, output);
  if (said === undefined) {
    const isUsual = (line: string) => told.length > 0 && told.every((each) => each.includes(line));
    if (linesOf(game).every(isUsual)) {
      lab.fail(
        `${pair}, а итог раунда не напечатан.${example}`,
        `${pair}, and the round's result is not printed.${example}`,
      );
    }
    const wording = output
      .toLowerCase()
      .replaceAll(OWN[player].toLowerCase(), "P")
      .replaceAll(OWN[computer].toLowerCase(), "C");
    if ((unread.get(wording)?.right ?? right) !== right) {
      lab.fail(
        `${pair}, но из вывода этого не узнать: при другом исходе слова те же.${example}`,
        `${pair}, but the output does not tell: another result gets the same words.${example}`,
      );
    }
    unread.set(wording, { right, example });
  } else if (said !== right) {
    lab.fail(
      `${pair}, а напечатано, что ${resultName(said)}.${example}`,
      `${pair}, but the output says that ${resultName(said)}.${example}`,
    );
  }
}
for (const { example } of unread.values()) {
  lab.unchecked(
    `Не понять, кто победил. Напишите «Игрок победил», «Компьютер победил» или «Ничья».${example}`,
    `Who won cannot be made out. Write "Player wins", "Computer wins" or "A tie".${example}`,
  );
}
