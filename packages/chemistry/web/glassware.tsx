import { Acid, Base, COLORS, Indicator, Salt, type Substance, Water } from "@lab/chemistry";
import styles from "./chemistry.module.css";

const CLEAR = "light-dark(#cfe6f2, #435a70)";

/** The four substances are all clear, so a formula tells them apart. */
const FORMULAS = [
  [Acid, "H⁺"],
  [Base, "OH⁻"],
  [Salt, "NaCl"],
  [Water, "H₂O"],
] as const;

const shadeOf = (reagent: Substance) =>
  (reagent instanceof Indicator && COLORS[reagent.color].hex) || CLEAR;
const formulaOf = (reagent: Substance) => FORMULAS.find(([kind]) => reagent instanceof kind)?.[1];

const BUBBLES = [
  { cx: 36, cy: 78, r: 3 },
  { cx: 62, cy: 74, r: 4 },
  { cx: 49, cy: 66, r: 2.5 },
];

/** A conical flask, which stands empty if it is given nothing. */
export function Flask({ reagent, fizzes }: { reagent?: Substance; fizzes?: boolean }) {
  return (
    <svg aria-hidden="true" viewBox="0 0 100 120" className={styles.vessel}>
      <path className={styles.glass} d="M39 8v36L9 102q-5 13 9 13h64q14 0 9-13L61 44V8" />
      {reagent && (
        <>
          <path
            className={styles.liquid}
            style={{ fill: shadeOf(reagent) }}
            d="M32 64q9-4 18 0t18 0l20 39q3 9-6 9H18q-9 0-6-9z"
          />
          <text x="50" y="100" fontSize="17">
            {formulaOf(reagent)}
          </text>
        </>
      )}
      {fizzes &&
        BUBBLES.map((bubble) => <circle key={bubble.cx} className={styles.bubble} {...bubble} />)}
      <path className={styles.rim} d="M35 8h30M54 22h7m-7 9h7m-7 9h7" />
      <path className={styles.gleam} d="m31 76-11 22" />
    </svg>
  );
}

/** A stoppered bottle. An indicator's has a dropper. */
export function Bottle({ reagent }: { reagent: Substance }) {
  const hasDropper = reagent instanceof Indicator;
  return (
    <svg aria-hidden="true" viewBox="0 0 60 84" className={styles.vessel}>
      <path
        className={styles.glass}
        d="M23 22v8Q8 33 8 44v33q0 6 6 6h32q6 0 6-6V44q0-11-15-14v-8z"
      />
      <path style={{ fill: shadeOf(reagent) }} d="M11 47h38v29q0 4-4 4H15q-4 0-4-4z" />
      {hasDropper ? (
        <path fill="#6d6880" d="M21 24v-7h4V7a5 5 0 0 1 10 0v10h4v7zm8 0h2v42h-2z" />
      ) : (
        <path fill="#b98650" d="M21 12h18l-3 14H24z" />
      )}
      <text x="30" y="69" fontSize="13">
        {formulaOf(reagent)}
      </text>
    </svg>
  );
}
