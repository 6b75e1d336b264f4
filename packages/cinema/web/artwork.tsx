import type { ReactNode } from "react";

/** A picture for each film of the bill, by its English name. */
const PICTURES: Readonly<Record<string, ReactNode>> = {
  "The Plasticine Crow": (
    <>
      <path fill="#8fd0e8" d="M0 0h160v100H0z" />
      <path fill="#fff" d="M8 42a9 9 0 0 1 10-12 12 12 0 0 1 22 2 6 6 0 0 1 2 10z" />
      <path
        stroke="#8a5a33"
        strokeWidth="8"
        strokeLinecap="round"
        d="M-5 92q70-14 130-4"
        fill="none"
      />
      <path stroke="#e8822a" strokeWidth="3" d="M68 70v13m11-13v13" />
      <path fill="#33305a" d="m54 56-24 8 4 8 24-5q30 18 39-16a17 17 0 1 0-27-15q-12 6-16 20z" />
      <path fill="#ffd84a" d="m108 40 24-6v20h-24z" />
      <path fill="#e8822a" d="m99 28 20 10-19 8z" />
      <circle cx="89" cy="32" r="6" fill="#fff" />
      <circle cx="91" cy="32" r="2.5" fill="#111" />
    </>
  ),
  "It's a Mad, Mad, Mad, Mad World": (
    <>
      <path fill="#f6b544" d="M0 0h160v100H0z" />
      <circle cx="80" cy="62" r="40" fill="#fde7a6" />
      <path
        fill="none"
        stroke="#7a3f1d"
        strokeWidth="4"
        d="M62 88 38 32m24 56 12-60m24 60L86 28m12 60 24-56"
      />
      {[38, 72, 88, 122].map((x) => (
        <path
          key={x}
          fill="#24764a"
          d={`M${x} 32q-10-5-18 6 2-15 15-11l-6-10q9 1 9 9 3-9 11-8l-7 9q13-3 14 11-8-11-18-6z`}
        />
      ))}
      <path fill="#c9532e" d="M0 90q80-14 160 0v10H0z" />
    </>
  ),
  "Spirited Away": (
    <>
      <path fill="#1d4f6e" d="M0 0h160v100H0z" />
      <circle cx="30" cy="26" r="13" fill="#fdf0c4" />
      <path fill="#c73e36" d="M56 58h56v28H56zm8-20h40v18H64zm8-16h24v14H72z" />
      <path
        fill="#2f9a82"
        d="M44 62q12-2 16-9h48q4 7 16 9zm10-21q10-2 14-8h32q4 6 14 8zm10-17q14-4 20-14 6 10 20 14z"
      />
      <path stroke="#ffd978" strokeWidth="7" strokeDasharray="5 6" d="M65 72h42M70 47h30" />
      <path fill="#123549" d="M0 84h160v16H0z" />
      <path stroke="#ffd978" strokeDasharray="9 5" d="M58 89h54m-46 5h38" />
    </>
  ),
  "The Matrix": (
    <>
      <path fill="#06140c" d="M0 0h160v100H0z" />
      {[8, 20, 32, 44, 56, 68, 80, 92, 104, 116, 128, 140, 152].map((x) => (
        <path
          key={x}
          stroke="#35d96b"
          strokeWidth="4"
          strokeDasharray="5 2 1 2 3 3"
          opacity={0.25 + (x % 5) / 8}
          d={`M${x} ${-(x % 7)}V${40 + ((x * x) % 59)}`}
        />
      ))}
      <rect
        x="44"
        y="62"
        width="32"
        height="14"
        rx="7"
        fill="#e5383b"
        transform="rotate(-24 60 69)"
      />
      <rect
        x="84"
        y="62"
        width="32"
        height="14"
        rx="7"
        fill="#3a86ff"
        transform="rotate(24 100 69)"
      />
    </>
  ),
  Akira: (
    <>
      <path fill="#2a0f24" d="M0 0h160v100H0z" />
      <circle cx="80" cy="58" r="44" fill="#e63032" />
      <circle cx="80" cy="62" r="24" fill="#ffe9d6" />
      <path
        fill="#120812"
        d="M0 100V52h14V36h12v30h10V48h14v26h12V62h10v18h14V56h10v16h12V42h14v22h10V46h14v14h14v40z"
      />
      <path fill="none" stroke="#ff6b57" strokeWidth="2" d="M0 96q90 0 160-16" />
    </>
  ),
};

const REEL = (
  <>
    <path fill="#4a35b8" d="M0 0h160v100H0z" />
    <path fill="#8f7ff0" d="m92 58 68-30v62z" />
    <g fill="#f7f3ea">
      <circle cx="42" cy="30" r="13" />
      <circle cx="70" cy="30" r="13" />
      <path d="M32 45h48v9l13-6v22l-13-6v9H32z" />
    </g>
    <path stroke="#4a35b8" strokeWidth="3" d="M34 30h16m-8-8v16m20-8h16m-8-8v16" />
    <path fill="none" stroke="#f7f3ea" strokeWidth="3" d="m42 96 14-24 14 24" />
  </>
);

/** A film's picture, or a projector if it has none. */
export function Artwork({ of = "" }: { of?: string | undefined }) {
  return (
    <svg aria-hidden="true" viewBox="0 0 160 100">
      {PICTURES[of] ?? REEL}
    </svg>
  );
}
