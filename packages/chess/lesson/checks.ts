//!common
/** Of work, as the checker counts it: the same on every machine. */
const SECONDS = 45;
/** How long to go on, once the games so far would do. */
const SECONDS_TO_SPARE = 10;

/**
 * What `solve` returns on one seed after another. With no draw rule, many games never end. So a run
 * gets three times as long as the slowest that has ended; until one has, its time grows.
 */
function* games(isContent = () => false): Generator<string> {
  let spent = 0;
  let slowest: number | undefined;
  for (let seed = 1; seed <= 200; seed++) {
    if (spent >= (isContent() ? SECONDS_TO_SPARE : SECONDS)) break;
    const growing = seed % 4 ? 1 : 2.5 ** (seed / 4);
    const patience = slowest === undefined ? growing : Math.max(1, 3 * slowest);
    const run = lab.run({ seed, seconds: Math.max(0.1, Math.min(patience, SECONDS - spent)) });
    spent += run.seconds;
    if (!run.finished) continue;
    slowest = Math.max(slowest ?? 0, run.seconds);
    if (!run.output.trim().includes("\n")) {
      lab.fail(
        "solve должна вернуть текст из нескольких строк: победителя, а затем ходы.",
        "solve should return text of several lines: the winner, and then the moves.",
      );
    }
    yield run.output;
  }
  if (slowest === undefined) {
    lab.unchecked(
      `За ${SECONDS} с не закончилась ни одна партия. Проверьте, что игра останавливается, когда взят король или нет ходов.`,
      `No game ended in ${SECONDS} s. See that play stops when a king is captured or no move is left.`,
    );
  }
}

//!id file
//!hint.ru Соберите строки в массив и соедините их через join("\n").
//!hint.en Collect the lines in an array, and join them with join("\n").
// check
games().next();
if (Object.keys(lab.classes).length === 0) {
  lab.note(
    "В программе нет классов. Попробуйте сделать по классу на каждую фигуру.",
    "The program has no classes. Try one for each kind of piece.",
  );
}

//!id notation
//!hint.ru Поле — это буква от a до h и цифра от 1 до 8. Ход можно записать как e4, e2-e4 или Кf3.
//!hint.en A square is a letter from a to h and a digit from 1 to 8. A move may be written as e4, e2-e4 or Nf3.
// check
const [record] = games();
if ((record.match(/[a-hасе][1-8](?!\d)/gi) ?? []).length < 4) {
  lab.fail(
    `В записи партии не видно ходов:\n${record.slice(0, 200)}`,
    `No moves can be seen in the game's record:\n${record.slice(0, 200)}`,
  );
}

//!id rules
//!hint.ru Белые (на доске — заглавные буквы) стоят на горизонталях 1 и 2, ферзь на d1, и ходят первыми. В первой строке — победитель, дальше все ходы. Выпасть может любой допустимый ход.
//!hint.en White (capitals on the board) starts on ranks 1 and 2, with the queen on d1, and moves first. The winner is on the first line, and then comes every move. Any legal move may come up.
// check
const files: Record<string, string> = {};
let [played, wins] = [0, 0];
for (const game of games(() => wins > 0)) {
  files[`${++played}/game`] = game;
  if (/^.*(бел|ч[её]рн|white|black)/i.test(game)) wins++;
  if (played >= 20 && wins >= 3) break;
}
lab.judge({ files, output: "" });

//!id random
//!hint.ru Выбирайте и фигуру, и её ход через Math.random.
//!hint.en Choose both the piece and its move with Math.random.
// check
const seen = new Set<string>();
let compared = 0;
for (const game of games()) {
  if (seen.add(game.slice(game.indexOf("\n"))).size > 1) break;
  if (++compared === 3) {
    lab.fail(
      "При каждом запуске получается одна и та же партия, а ходы должны быть случайными.",
      "Every run gives the same game, and the moves should be random.",
    );
  }
}
if (seen.size < 2) {
  lab.unchecked(
    "Закончилось слишком мало партий, чтобы их сравнить. Ускорьте программу или считайте слишком долгую партию ничьей.",
    "Too few games ended to compare them. Make the program quicker, or call a very long game a draw.",
  );
}
