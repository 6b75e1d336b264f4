import { type Human, swatchOf } from "@lab/salon";
import type { Chair } from "./chairs.ts";
import styles from "./salon.module.css";

const SKIN = "#f3c6a0";
const SHADE = "#dfa67c";
const HAIR = "#8a4a24";
const INK = "#3a2620";

/** The drawing's units in a centimetre of hair and in a millimetre of nail. */
const PER_CM = 3.8;
const PER_MM = 2.6;

const FINGERS = [
  { x: -15, y: 18, turn: -52, length: 42 },
  { x: -16, y: -4, turn: -12, length: 52 },
  { x: -4, y: -6, turn: -2, length: 58 },
  { x: 8, y: -4, turn: 8, length: 54 },
  { x: 18, y: 2, turn: 20, length: 44 },
];

function Hand({ client }: { client: Human }) {
  const polish = swatchOf(client.nailColor).hex ?? "#fdeadf";
  const growth = client.nailLength * PER_MM;
  return (
    <g transform="translate(298 222)">
      <path d="M-16 20h34v60h-34z" fill={SKIN} />
      {FINGERS.map(({ x, y, turn, length }) => (
        <g key={x} transform={`translate(${x} ${y}) rotate(${turn})`}>
          <rect
            x="-6.5"
            y={-length}
            width="13"
            height={length + 8}
            rx="6.5"
            fill={SKIN}
            stroke={SHADE}
          />
          <rect
            x="-4.5"
            y={1 - length - growth}
            width="9"
            height={12 + growth}
            rx="4.5"
            fill={polish}
            stroke="#0004"
          />
        </g>
      ))}
      <rect x="-24" y="-8" width="49" height="48" rx="18" fill={SKIN} />
      <path d="M-22 50h46l4 30h-54z" fill="#f7f3ea" stroke="#0002" />
    </g>
  );
}

function Face({ client, isRefused }: { client: Human; isRefused: boolean }) {
  const isWoman = client.sex === "F";
  return (
    <g fill="none" stroke={INK} strokeWidth="2.5" strokeLinecap="round">
      <path d="M124 116v3m32-3v3" strokeWidth="7" />
      <path d={isRefused ? "m116 106 14-5m34 5-14-5" : "M117 105q7-4 14 0m18 0q7-4 14 0"} />
      <path d="M140 122q-5 10 2 10" stroke={SHADE} />
      <path d="M114 133h4m44 0h4" stroke="#ee8f8055" strokeWidth="12" />
      <path
        d={isRefused ? "M131 149q9-7 18 0" : "M129 144q11 10 22 0"}
        stroke={isWoman ? "#c2303f" : INK}
        strokeWidth="3.5"
      />
      {isWoman ? (
        <path d="m121 115-5-3m43 3 5-3" />
      ) : (
        <path d="M140 136q-10-3-19 6 12 3 19-2 7 5 19 2-9-9-19-6z" fill={HAIR} stroke="none" />
      )}
    </g>
  );
}

interface PortraitProps {
  client: Human;
  chair: Chair | undefined;
  isRefused: boolean;
  isTrimmed: boolean;
}

/** The client in a chair, with one hand held up. Hair and nails are as long as the model says. */
export function Portrait({ client, chair, isRefused, isTrimmed }: PortraitProps) {
  const fall = client.hairLength * PER_CM;
  const hasHair = client.hairLength > 0;
  return (
    <svg
      aria-hidden="true"
      viewBox="0 0 360 300"
      className={styles.portrait}
      style={{ color: chair?.color ?? "#7461c9" }}
    >
      <path d="M30 300V128a110 110 0 0 1 220 0v172z" className={styles.mirror} />
      <path d="m56 110 44-52m-42 72 22-26" stroke="#fff8" strokeWidth="5" strokeLinecap="round" />
      <rect x="52" y="158" width="176" height="170" rx="36" fill="currentColor" />
      {hasHair && <rect x="90" y="98" width="100" height={fall} rx="8" fill="#6b3718" />}
      <path d="M34 300q10-112 106-120 96 8 106 120z" fill="#f7f3ea" stroke="#0002" />
      <path d="m116 222-8 78m56-78 8 78" stroke="#0001" strokeWidth="3" />
      <path d="M126 150h28v32q-14 12-28 0z" fill={SHADE} />
      <path
        d="M121 181q19 17 38 0"
        fill="none"
        stroke="currentColor"
        strokeWidth="7"
        strokeLinecap="round"
      />
      <path d="M97 120v6m86-6v6" stroke={SHADE} strokeWidth="14" strokeLinecap="round" />
      <ellipse cx="140" cy="115" rx="43" ry="50" fill={SKIN} />
      <Face client={client} isRefused={isRefused} />
      {hasHair && (
        <g fill={HAIR}>
          <path d="M86 106q-2-52 54-52t54 52h-16q-14-8-22-24-20 16-54 18v6z" />
          <rect x="86" y="96" width="19" height={fall + 6} rx="8" />
          <rect x="175" y="96" width="19" height={fall + 6} rx="8" />
        </g>
      )}
      {isTrimmed && (
        <path
          key={fall}
          className={styles.clippings}
          stroke={HAIR}
          d="M70 250q5 1 7 7m-18 18q6-3 10 1m44-24q-4 4-2 9m39 12q6 0 8 6m46-34q-1 6 4 9m6 20q5-3 10 0"
        />
      )}
      <Hand client={client} />
      {chair && (
        <g transform="translate(310 50)">
          <circle r="30" fill="currentColor" />
          <path d={chair.tool} transform="scale(1.6) translate(-12 -12)" className={styles.tool} />
        </g>
      )}
    </svg>
  );
}
