"use strict";

// Text from runs enters the page only through append, which never reads it as HTML.
function make(tag, className, ...children) {
  const element = document.createElement(tag);
  if (className) element.className = className;
  element.append(...children);
  return element;
}

function button(cell) {
  cell.replaceChildren(make("button", "", cell.textContent));
}

function closeDetails(body) {
  body.querySelectorAll(".detail").forEach((row) => row.remove());
  body.querySelectorAll(".open").forEach((row) => row.classList.remove("open"));
}

function sortBy(heading) {
  const body = heading.closest("table").tBodies[0];
  const sign = heading.ariaSort === "ascending" ? -1 : 1;
  for (const other of heading.parentNode.cells) other.ariaSort = null;
  heading.ariaSort = sign > 0 ? "ascending" : "descending";
  closeDetails(body);
  const compare = heading.className === "text" ? new Intl.Collator().compare : (a, b) => a - b;
  const keyed = [...body.rows].map((row) => [row.cells[heading.cellIndex].textContent, row]);
  keyed.sort(([a], [b]) => (a === "") - (b === "") || sign * compare(a, b));
  body.replaceChildren(...keyed.map(([, row]) => row));
}

function block(title, ...texts) {
  return make("div", "", make("h4", "", title), ...texts.map((text) => make("pre", "", text)));
}

function mistakeText({ example, facts, missed, extra }) {
  const lines = [["not derived", missed], ["wrongly derived", extra], ["facts", facts]];
  const said = lines.filter(([, atoms]) => atoms.length).map(([what, atoms]) => `${what}: ${atoms.join(" ")}`);
  return [`example ${example}`, ...said].join("\n");
}

function detail(about, rules, columns) {
  const hypothesis = block("Hypothesis", about.program ?? "% The run holds no program.");
  const cell = make("td", "", make("div", "beside", hypothesis, block("True rules", rules)));
  const kept = about.mistakes.length ? "; the first mistakes" : "";
  cell.append(block(`Wrong in ${about.wrong} examples${kept}`, ...about.mistakes.map(mistakeText)));
  if (about.message) cell.append(block("Message", about.message));
  if (about.log) cell.append(block("End of the log", about.log));
  cell.colSpan = columns;
  return make("tr", "detail", cell);
}

for (const heading of document.querySelectorAll(".sortable th")) {
  button(heading);
  heading.addEventListener("click", () => sortBy(heading));
}

for (const tasks of document.querySelectorAll(".tasks")) {
  const { rows, rules } = JSON.parse(tasks.querySelector("script").textContent);
  const body = tasks.querySelector("tbody");
  [...body.rows].forEach((row, index) => {
    button(row.cells[0]);
    row.addEventListener("click", () => {
      if (row.classList.toggle("open")) row.after(detail(rows[index], rules[rows[index].task], row.cells.length));
      else row.nextElementSibling.remove();
    });
  });
  tasks.querySelector("input").addEventListener("input", ({ target }) => {
    const words = target.value.toLowerCase().split(/\s+/);
    closeDetails(body);
    for (const row of body.rows) {
      const text = [...row.cells].map((cell) => cell.textContent).join(" ").toLowerCase();
      row.hidden = !words.every((word) => text.includes(word));
    }
  });
}
