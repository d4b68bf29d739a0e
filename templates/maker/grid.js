// Draws the table of cards. Rows are changed in place, so that the cell that the teacher is in keeps the focus.
import { all, button, element, one } from "./dom.js";
import { say, settings } from "./settings.js";
import { isBlank, mayStartAList } from "./table.js";
import { showThumbnails } from "./thumbnails.js";

/** @import { Column, Table } from "./protocol" */

export const grid = one(HTMLTableElement, "#grid");
export const [REMOVE, MOVE_UNDER] = ["remove", "move_under"]; // among a column's roles
const FEWEST_ROWS = 5;
const WORDED = ["word", "match"];
const languageNames = new Intl.DisplayNames(settings.language, { type: "language" });
const languages = settings.columnLanguages
  .map((tag) => [tag, languageNames.of(tag) ?? tag])
  .toSorted(([, a], [, b]) => a.localeCompare(b, settings.language));

/** @type {Column[]} */
let drawnColumns = [];

/**
 * @param {number} row
 * @param {number | string} column its place, or "move" or "remove"
 * @returns {HTMLElement | undefined}
 */
export const cellAt = (row, column) => all(HTMLElement, `[data-row="${row}"][data-column="${column}"]`, grid)[0];

/**
 * Finds the control of the table at an element, with its row and column.
 * @param {EventTarget | null} target
 */
export function placeOf(target) {
  const control = target instanceof Element ? target.closest("[data-row]") : null;
  if (!(control instanceof HTMLElement)) return undefined;
  return { control, row: Number(control.dataset.row), column: control.dataset.column ?? "" };
}

/**
 * Makes the menu for a column's role or language.
 * @param {"role" | "language"} key
 * @param {Column} column
 * @param {number} place
 * @param {string[][]} choices
 */
function menu(key, column, place, choices) {
  const options = choices.map(([value, text]) => new Option(text, value));
  const made = element("select", { ariaLabel: say(`column_${key}`, { number: place + 1 }) }, ...options);
  Object.assign(made.dataset, { key, column: place });
  made.value = column[key] ?? "";
  return made;
}

/**
 * @param {Column} column
 * @param {number} place
 * @param {Column[]} columns
 */
function heading(column, place, columns) {
  const roles = Object.entries(settings.roles);
  if (mayStartAList(columns, place)) roles.push([MOVE_UNDER, say("move_under")]);
  if (columns.length > 1) roles.push([REMOVE, say("remove_column")]);
  const menus = element("div", {}, menu("role", column, place, roles));
  if (WORDED.includes(column.role))
    menus.append(menu("language", column, place, [["", say("language")], ...languages]));
  const className = column.role === "picture" ? "picture" : "text";
  return element("th", { scope: "col", className }, column.language ? "" : (column.heading ?? ""), menus);
}

/**
 * @param {Column[]} columns
 * @param {number} row
 */
function newRow(columns, row) {
  const number = row + 1;
  const notes = element("div", { id: `row-${row}-notes`, className: "notes" });
  notes.dataset.notes = "row";
  /**
   * @param {HTMLElement} control
   * @param {number | string} column
   */
  function cell(control, column, className = "") {
    Object.assign(control.dataset, { row, column });
    if (typeof column === "number") control.setAttribute("aria-describedby", notes.id);
    const isText = control instanceof HTMLTextAreaElement;
    return element("td", { className }, isText ? element("div", { className: "growing" }, control) : control);
  }
  const cells = columns.map(({ role }, place) => {
    const nth = columns.slice(0, place + 1).filter((each) => each.role === role).length;
    const ariaLabel = say("cell", { role: settings.roles[role] + (nth > 1 ? ` ${nth}` : ""), number });
    const text = { rows: 1, cols: 1, dir: "auto", spellcheck: false, autocapitalize: "off", ariaLabel };
    return cell(
      role === "picture" ? button({ className: "thumbnail", ariaLabel }) : element("textarea", text),
      place,
      role,
    );
  });
  const [moving, removing] = [say("move_row", { number }), say("remove_row", { number })];
  const handle = button({ className: "bare handle", ariaLabel: moving, title: moving }, String(number));
  const cross = button({ className: "bare", ariaLabel: removing, title: removing }, "×");
  return element(
    "tbody",
    {},
    element("tr", {}, cell(handle, "move"), ...cells, cell(cross, "remove")),
    element("tr", {}, element("td", { colSpan: columns.length + 2, className: "row-notes" }, notes)),
  );
}

/** @param {Column[]} columns */
function drawHeadings(columns) {
  const place = all(HTMLElement, "select", grid).findIndex((each) => each.matches(":focus"));
  const headings = element("tr", {}, element("td"), ...columns.map(heading), element("td"));
  grid.replaceChildren(element("thead", {}, headings));
  if (place >= 0) (all(HTMLElement, "select", grid)[place] ?? grid.querySelector("select")).focus();
  drawnColumns = columns;
}

/**
 * Draws the table. It always ends in a blank row, which joins the table when the teacher types in it.
 * @param {Table} table
 */
export function drawGrid({ columns, rows }) {
  if (columns !== drawnColumns) drawHeadings(columns);
  const count = Math.max(FEWEST_ROWS, rows.length + (isBlank(rows.at(-1) ?? ["none"]) ? 0 : 1));
  const bodies = [...grid.tBodies];
  for (const body of bodies.slice(count)) body.remove();
  for (let row = bodies.length; row < count; row++) grid.append(newRow(columns, row));
  /** @type {Map<HTMLElement, string>} */
  const pictures = new Map();
  for (const control of all(HTMLElement, "textarea, .thumbnail", grid)) {
    const text = rows[Number(control.dataset.row)]?.[Number(control.dataset.column)] ?? "";
    if (!(control instanceof HTMLTextAreaElement)) {
      if (control.dataset.cell !== text) pictures.set(control, text);
    } else if (control.parentElement && control.parentElement.dataset.text !== text) {
      control.parentElement.dataset.text = text;
      if (control.value !== text) control.value = text;
    }
  }
  showThumbnails(pictures);
}
