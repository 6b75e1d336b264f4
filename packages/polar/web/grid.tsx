import { Point } from "@lab/polar";
import styles from "./polar.module.css";

export const RINGS = 5;
/** From the pole to the edge of the drawing, in rings. */
export const EDGE = 6.1;
/** The drawing's own units in a ring. */
const UNIT = 40;

const RAYS = Array.from({ length: 24 }, (_, index) => index * 15);
const CIRCLES = Array.from({ length: RINGS }, (_, index) => index + 1);

const at = ({ x, y }: Point) => ({ x: x * UNIT, y: -y * UNIT });
const through = (...points: Point[]) =>
  `M${points.map((point) => `${at(point).x} ${at(point).y}`).join("L")}`;

/** The least of 1, 2, 5, 10, 20… to a ring at which a distance fits on the grid. */
export function ringFor(distance: number): number {
  const least = Math.max(1, distance / RINGS);
  const power = 10 ** Math.floor(Math.log10(least));
  return ([1, 2, 5].find((step) => step * power >= least) ?? 10) * power;
}

function Vector({ to, name }: { to: Point; name: "a" | "b" | "sum" }) {
  const length = to.r * UNIT;
  // A handle covers the end of an operand, so only the sum has an arrowhead.
  const head = name === "sum" ? Math.min(14, length) : 0;
  return (
    <g className={styles[name]} transform={`rotate(${-to.phi})`}>
      <path className={styles.vector} d={`M0 0H${length - head}`} />
      <path className={styles.vector} d={`M${length} 0l${-head} ${head / 3}v${-head / 1.5}z`} />
    </g>
  );
}

interface GridProps {
  a: Point | undefined;
  b: Point | undefined;
  sum: Point | undefined;
  /** The distance between neighbouring rings. */
  ring: number;
}

/** Polar paper, with the parallelogram of a sum on it. */
export function Grid({ ring, ...points }: GridProps) {
  const [a, b, sum] = [points.a, points.b, points.sum].map(
    (point) => point && new Point(point.r / ring, point.phi),
  );
  const half = EDGE * UNIT;
  return (
    <svg
      aria-hidden="true"
      className={styles.grid}
      viewBox={`${-half} ${-half} ${2 * half} ${2 * half}`}
    >
      <circle className={styles.disc} r={RINGS * UNIT} />
      {RAYS.map((phi) => (
        <g key={phi}>
          <path
            className={phi % 90 === 0 ? styles.axis : styles.ruling}
            d={through(Point.POLE, new Point(RINGS, phi))}
          />
          {phi % 30 === 0 && <text {...at(new Point(RINGS + 0.6, phi))}>{phi}°</text>}
        </g>
      ))}
      {CIRCLES.map((r) => (
        <g key={r}>
          <circle className={styles.ruling} r={r * UNIT} />
          <text x={r * UNIT - 9} y="11">
            {r * ring < 1000 ? r * ring : r === 3 && (r * ring).toExponential(0)}
          </text>
        </g>
      ))}
      {a && b && sum && (
        <path className={styles.parallelogram} d={`${through(Point.POLE, a, sum, b)}z`} />
      )}
      {a && <Vector to={a} name="a" />}
      {b && <Vector to={b} name="b" />}
      {sum && <Vector to={sum} name="sum" />}
      <circle r="4" fill={sum?.r === 0 ? "var(--bad)" : "var(--ink)"} />
    </svg>
  );
}
