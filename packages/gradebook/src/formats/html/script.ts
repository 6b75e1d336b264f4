/** Filters the list, and opens a row that a link leads to. The page is whole without it. */
export const SCRIPT = `{
const [search, status, shown] = ["search", "status", "shown"].map((id) => document.getElementById(id));
const fold = (text) => text.toLowerCase().replaceAll("ё", "е");
const rows = [...document.querySelectorAll(".row")].map((row) => [row, fold(row.firstChild.textContent)]);
const filter = () => {
  const wanted = fold(search.value.trim());
  for (const [row, text] of rows) row.hidden = (status.value !== "" && row.dataset.standing !== status.value) || !text.includes(wanted);
  shown.textContent = rows.filter(([row]) => !row.hidden).length;
};
const reveal = (hash) => {
  const row = document.getElementById(hash.slice(1));
  if (!row) return;
  if (row.hidden) [search.value, status.value] = ["", ""];
  filter();
  row.open = true;
};
search.hidden = status.hidden = false;
search.oninput = status.oninput = filter;
addEventListener("click", ({ target }) => target.hash && reveal(target.hash));
reveal(location.hash);
}`;
