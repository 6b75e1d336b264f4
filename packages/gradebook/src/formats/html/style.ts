import { Markup } from "../markup.ts";

/** The report's looks: light and dark, wide and narrow, and on paper. */
export const STYLE = new Markup(`
:root { color-scheme: light dark; --page: #f5f5f2; --card: #fff; --ink: #1d2127; --dim: #5d6570;
  --line: #e2e3e0; --accent: #2f5fc4; --green: #17703c; --red: #b3261e; --amber: #855600; }
@media screen and (prefers-color-scheme: dark) {
  :root { --page: #14161a; --card: #1d2026; --ink: #e7e9ec; --dim: #a0a8b3; --line: #32363e;
    --accent: #8fb2ff; --green: #6cd293; --red: #ff9a91; --amber: #edbd5f; }
}
.passed { --tone: var(--green); }
.failed, .stumble, mark { --tone: var(--red); }
.unchecked { --tone: var(--amber); }
* { box-sizing: border-box; margin: 0; min-width: 0; }
body { background: var(--page); color: var(--ink); font: 15px/1.45 system-ui, sans-serif;
  overflow-wrap: anywhere; font-variant-numeric: tabular-nums; }
main { display: grid; gap: 16px; max-width: 1200px; margin: auto; padding: 32px 20px; }
h1 { font-size: 28px; line-height: 1.2; }
h2 { font-size: 17px; }
ul, ol { padding: 0; list-style: none; }
a { color: var(--accent); }
summary { cursor: pointer; list-style: none; }
summary::-webkit-details-marker { display: none; }
.dim { color: var(--dim); font-weight: 400; }
.card { padding: 16px 20px; background: var(--card); border: 1px solid var(--line); border-radius: 10px; }
.warning, .badge, mark { background: color-mix(in srgb, var(--tone) 11%, var(--card)); }
.warning { padding: 10px 20px; border-radius: 10px; color: var(--tone); }

.totals { display: grid; grid-template-columns: repeat(4, 1fr); gap: 16px; color: var(--dim); }
.totals b { display: block; font-size: 30px; line-height: 1.2; color: var(--tone, var(--ink)); }
.pair { display: grid; grid-template-columns: 1fr 1fr; gap: 16px; }
.pair > * { display: flex; flex-direction: column; }
.chart { display: flex; gap: 4px; margin-top: auto; padding-top: 12px; text-align: center; font-size: 13px; }
.chart li { flex: 1; display: flex; flex-direction: column-reverse; white-space: nowrap; }
.chart i { height: calc(var(--share) * 200px + 1px); margin-block: 2px 4px; border-radius: 4px 4px 0 0;
  background: var(--accent); }
.chart li:last-child i { background: var(--green); }
.stumble { margin-top: 10px; }
.stumble summary { display: grid; grid-template-columns: 1fr auto; gap: 3px 12px; }
.stumble summary:hover { color: var(--accent); }
.stumble i { grid-column: 1 / -1; height: 5px; border-radius: 3px;
  background: linear-gradient(to right, var(--tone) var(--share), var(--line) 0); }
.stumble p { display: flex; flex-wrap: wrap; gap: 2px 14px; padding: 6px 0; }
.list li { display: grid; grid-template-columns: 1fr 2fr; gap: 0 16px; padding-top: 8px; }

.all { padding: 0; overflow: clip; }
.bar { display: flex; flex-wrap: wrap; align-items: center; gap: 8px; padding: 14px 20px; }
.bar h2 { margin-right: auto; }
input, select { padding: 6px 10px; font: inherit; color: inherit; background: var(--card);
  border: 1px solid var(--dim); border-radius: 6px; }
.row { border-top: 1px solid var(--line); }
.row > summary { display: grid; grid-template-columns: 8px 1fr 2fr 64px 112px; gap: 0 14px;
  align-items: center; padding: 8px 20px; outline-offset: -2px; }
.row > summary::before { content: ""; width: 7px; height: 7px; rotate: -45deg;
  border: solid var(--dim); border-width: 0 2px 2px 0; }
.row[open] > summary::before { rotate: 45deg; }
.row > summary:hover, .row[open] > summary { background: var(--page); }
.who .dim, .comment { display: block; overflow: hidden; white-space: nowrap; text-overflow: ellipsis; }
.who .dim { font-size: 12px; }
.score { text-align: right; white-space: nowrap; }
.badge { padding: 2px 0; border-radius: 12px; color: var(--tone); font-size: 13px; font-weight: 600;
  text-align: center; }
.work { display: grid; grid-template-columns: 5fr 6fr; gap: 16px 28px; padding: 16px 20px 20px 42px; }
.checks li { display: grid; grid-template-columns: 16px 1fr auto; gap: 4px 8px; padding-bottom: 6px; }
.sign { color: var(--tone); font-weight: 700; }
.feedback { grid-column: 2 / -1; display: grid; gap: 6px; margin-bottom: 6px; padding-left: 12px;
  border-left: 2px solid var(--tone); font-size: 14px; }
dl { display: grid; grid-template-columns: fit-content(35%) 1fr; gap: 2px 10px; align-items: baseline; }
dt { color: var(--dim); }
dd, pre, code { font: 13px/1.5 ui-monospace, Menlo, Consolas, monospace; tab-size: 4; }
dd { white-space: pre-wrap; }
.note { margin-top: 8px; font-size: 14px; }
.source { position: sticky; top: 8px; align-self: start; font-size: 13px; }
pre { max-height: 85vh; margin: 6px 0; padding: 10px 0; overflow: auto; background: var(--page);
  border-radius: 8px; counter-reset: line; }
code { display: grid; width: max-content; min-width: 100%; }
code > * { padding-right: 12px; color: inherit; }
code > ::before { counter-increment: line; content: counter(line); display: inline-block; width: 5ch;
  margin-right: 2ch; text-align: right; color: var(--dim); }
mark { box-shadow: inset 3px 0 var(--tone); }

@media (max-width: 760px) {
  main { padding: 20px 10px; gap: 10px; }
  .totals, .pair { gap: 10px; }
  .totals { grid-template-columns: 1fr 1fr; }
  .pair, .work, .list li { grid-template-columns: 1fr; }
  .card:not(.all), .bar, .work { padding: 12px; }
  .bar h2 { width: 100%; }
  .bar input { flex: 1; width: 0; }
  .chart { gap: 2px; font-size: 11px; }
  .row > summary { grid-template-columns: 8px 1fr auto 100px; gap: 0 8px; padding: 8px 12px; }
  .comment { grid-area: 2 / 2 / 3 / -1; font-size: 13px; }
}
@media print {
  * { print-color-adjust: exact; }
  input, select { display: none; }
  pre { max-height: none; white-space: pre-wrap; }
  code { width: auto; }
  .row > summary { break-inside: avoid; }
}
`);
