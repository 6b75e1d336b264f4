import { memo } from "react";
import { linesWith } from "../similar/fingerprints.ts";
import type { Side, Similar } from "../similar/pairs.ts";
import { percent, TITLES } from "../wording.ts";
import { Code } from "./code.tsx";
import { Fold } from "./fold.tsx";
import { useSetting } from "./setting.ts";

const MAX_PAIRS = 100;

const ABOUT = {
  ru: "Совпадает устройство кода, без учёта имён, заготовки и того, что есть у большинства. На оценки это не влияет.",
  en: "The code has the same shape, apart from its names, the starter and what most students have. It changes no mark.",
};

function Half({ side, other }: { side: Side; other: Side }) {
  const shared = new Set([...side.own].filter((hash) => other.own.has(hash)));
  const lines = linesWith(side.program, shared);
  return (
    <div>
      <p className="dim">{side.file}</p>
      <Code
        program={side.program}
        isMarked={({ source, line }) => lines[source]?.has(line) ?? false}
      />
    </div>
  );
}

/** Each pair opens to show the two programs side by side, with what they share marked. */
export const SimilarPairs = memo(function SimilarPairs({
  similar,
}: {
  similar: readonly Similar[];
}) {
  const { say } = useSetting();
  if (similar.length === 0) return null;
  const pairs = similar.slice(0, MAX_PAIRS).map(({ sides: [a, b], share }) => {
    const summary = (
      <summary>
        <b>{percent(share)}</b> {`${a.student} — ${b.student}`}
      </summary>
    );
    return (
      <Fold key={`${a.file}\n${b.file}`} className="similar" summary={summary}>
        <div className="pair">
          <Half side={a} other={b} />
          <Half side={b} other={a} />
        </div>
      </Fold>
    );
  });
  const more = similar.length - pairs.length;
  return (
    <section className="card">
      <h2>
        {say(TITLES.similar)} <span className="dim">{similar.length}</span>
      </h2>
      <p className="dim">{say(ABOUT)}</p>
      {pairs}
      {more > 0 && (
        <p className="dim">{say({ ru: `… и ещё ${more}`, en: `… and ${more} more` })}</p>
      )}
    </section>
  );
});
