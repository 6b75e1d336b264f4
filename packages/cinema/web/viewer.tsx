import styles from "./cinema.module.css";

const GROWN_UP = 20;
const GREY = 55;

/** Someone with popcorn, who is as tall as their age. Before they are born, only the seat. */
export function Viewer({ age }: { age: number | undefined }) {
  const growth = Math.min(age ?? 0, GROWN_UP) / GROWN_UP;
  return (
    <svg aria-hidden="true" viewBox="0 0 120 130" className={styles.viewer}>
      <rect x="18" y="40" width="84" height="90" rx="22" fill="#c2303f" />
      <path d="M46 46v70m28-70v70" stroke="#a02433" strokeWidth="2" />
      {age !== undefined && (
        <g style={{ scale: 0.55 + 0.45 * growth }}>
          <path d="M28 122V92q0-26 32-26t32 26v30z" fill="#3d8fd1" />
          <circle cx="60" cy="42" r="25" fill="#f3c6a0" />
          <path
            d="M34 42q-3-29 26-29t26 29q-4-12-13-16-18 10-35 6z"
            fill={age < GREY ? "#8a5230" : "#d8d5dc"}
          />
          <path d="M35 37h50v13H35z" fill="#fff" />
          <path d="M39 40h18v8H39z" fill="#e5383b" />
          <path d="M63 40h18v8H63z" fill="#27b5d9" />
          <path
            d="M53 56q7 6 14 0"
            fill="none"
            stroke="#7a3b2a"
            strokeWidth="2"
            strokeLinecap="round"
          />
          <path d="M44 93a7 7 0 0 1 6-11 8 8 0 0 1 15-2 8 8 0 0 1 11 13z" fill="#ffe9a8" />
          <path d="M43 92h34l-4 28H47z" fill="#fff" />
          <path d="m50 92 2 28m8-28v28m10-28-2 28" stroke="#e5383b" strokeWidth="4" />
        </g>
      )}
      <path d="M6 130V98a9 9 0 0 1 18 0v20h72V98a9 9 0 0 1 18 0v32z" fill="#8c1c2b" />
    </svg>
  );
}
