import type { Phrase } from "@lab/text";
import { Kind, Side } from "../engine/codes.ts";
import type { Position } from "../engine/position.ts";
import { hiBit, loBit, sizeOf } from "../engine/square-set.ts";
import { At, cell, single } from "../engine/tables.ts";
import { findThreats } from "../engine/threats.ts";

/** Why no game could reach this position, if that is plain to see. */
export function impossibility(position: Position): Phrase | undefined {
  return wrongPieces(position) ?? (position.heedsCheck ? wrongCheck(position) : undefined);
}

function wrongPieces({ us, them, squares }: Position): Phrase | undefined {
  for (const army of [us, them]) {
    const [ru, en] =
      army.side === Side.White ? ["у белых", "White has"] : ["у чёрных", "Black has"];
    const king = army.side | Kind.King;
    if (!squares.includes(king)) return { ru: `${ru} нет короля`, en: `${en} no king` };
    if (squares.indexOf(king) !== squares.lastIndexOf(king)) {
      return { ru: `${ru} больше одного короля`, en: `${en} more than one king` };
    }
    if ((army.pawnsLo & 0xff) !== 0 || army.pawnsHi >>> 24 !== 0) {
      return {
        ru: `${ru} пешка на крайней горизонтали`,
        en: `${en} a pawn on the first or last rank`,
      };
    }
    if (sizeOf(army.pawnsLo, army.pawnsHi) > 8) {
      return { ru: `${ru} больше 8 пешек`, en: `${en} more than 8 pawns` };
    }
    if (sizeOf(army.allLo, army.allHi) > 16) {
      return { ru: `${ru} больше 16 фигур`, en: `${en} more than 16 pieces` };
    }
  }
  return undefined;
}

function wrongCheck(position: Position): Phrase | undefined {
  const around = single(At.King, position.us.king);
  const other = position.them.king;
  if (cell(around) & loBit(other) || cell(around | 1) & hiBit(other)) {
    return { ru: "короли стоят рядом", en: "the kings stand side by side" };
  }
  if (checksAfterPass(position) > 0) {
    return {
      ru: "под шахом сторона, которая не ходит",
      en: "the side that is not to move is in check",
    };
  }
  findThreats(position);
  return position.checks > 2
    ? { ru: "шах дают больше двух фигур", en: "more than two pieces give check" }
    : undefined;
}

function checksAfterPass(position: Position): number {
  position.passTurn();
  findThreats(position);
  position.passTurn();
  return position.checks;
}
