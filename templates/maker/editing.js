// Editing the table: typing, moving and removing rows, and saying what a column is.
import { all, onPress } from "./dom.js";
import { cellAt, drawGrid, grid, MOVE_UNDER, placeOf, REMOVE } from "./grid.js";
import { kit, onChange } from "./kit.js";
import { choosePicture } from "./picture-chooser.js";
import {
  changeTable,
  isBlank,
  ownTable,
  withCells,
  withColumn,
  withColumnAs,
  withListMovedUnder,
  withoutColumn,
  withoutRow,
  withRowMoved,
} from "./table.js";

/**
 * Does what was chosen in one of the menus above a column.
 * @param {HTMLSelectElement} menu
 */
function changeColumn({ dataset, value }) {
  const [table, place] = [ownTable(), Number(dataset.column)];
  if (value === REMOVE) changeTable(withoutColumn(table, place));
  else if (value === MOVE_UNDER) changeTable(withListMovedUnder(table, place));
  else changeTable(withColumnAs(table, place, { [String(dataset.key)]: value || undefined }));
}

grid.addEventListener("input", ({ target }) => {
  if (target instanceof HTMLTextAreaElement) {
    const [row, column] = [Number(target.dataset.row), Number(target.dataset.column)];
    changeTable(withCells(ownTable(), row, [column], [[target.value]]), { typedIn: `${row} ${column}` });
  } else if (target instanceof HTMLSelectElement) {
    changeColumn(target);
  }
});

grid.addEventListener("click", ({ target }) => {
  const at = placeOf(target);
  const table = ownTable();
  if (at?.control.matches(".thumbnail")) choosePicture(at.row, Number(at.column));
  if (at?.column === "remove" && table.rows[at.row]) changeTable(withoutRow(table, at.row));
});

/**
 * @param {number} from
 * @param {number} to
 */
function moveRow(from, to) {
  const table = ownTable();
  if (from !== to && table.rows[from] && table.rows[to]) changeTable(withRowMoved(table, from, to));
  if (table.rows[to]) cellAt(to, "move")?.focus();
}

/**
 * Tells whether an arrow key should leave a cell. In a tall cell's text, it first takes the cursor to that end.
 * @param {HTMLElement} control
 * @param {number} way
 */
function isAtItsEnd(control, way) {
  if (!(control instanceof HTMLTextAreaElement) || control.offsetHeight < 50) return true;
  return control.selectionStart === (way < 0 ? 0 : control.value.length);
}

grid.addEventListener("keydown", (event) => {
  const at = placeOf(event.target);
  if (!at || event.isComposing || event.shiftKey) return;
  const way = { ArrowUp: -1, ArrowDown: 1 }[event.key];
  if (event.key === "Enter" && at.control instanceof HTMLTextAreaElement) {
    // Enter goes down a column that the teacher is filling in, or else to the start of a new row.
    const next = grid.tBodies[at.row + 1]?.querySelector("textarea");
    (isBlank(ownTable().rows[at.row + 1] ?? []) ? next : cellAt(at.row + 1, at.column))?.focus();
  } else if (way && at.column === "move") {
    moveRow(at.row, at.row + way);
  } else if (way && isAtItsEnd(at.control, way)) {
    cellAt(at.row + way, at.column)?.focus();
  } else {
    return;
  }
  event.preventDefault();
});

grid.addEventListener("pointerdown", (event) => {
  const at = placeOf(event.target);
  if (at?.column !== "move") return;
  const bodies = [...grid.tBodies].slice(0, ownTable().rows.length);
  let to = at.row;
  at.control.setPointerCapture(event.pointerId);
  at.control.onpointermove = ({ clientY }) => {
    const reached = bodies.findLastIndex((body) => body.getBoundingClientRect().top < clientY);
    to = Math.max(reached, 0);
    for (const [n, body] of bodies.entries()) body.classList.toggle("target", n === to);
    bodies[to]?.scrollIntoView({ block: "nearest" });
  };
  at.control.onpointerup = () => moveRow(at.row, to);
  at.control.onlostpointercapture = () => {
    at.control.onpointermove = at.control.onpointerup = null;
    for (const body of all(HTMLElement, ".target", grid)) body.classList.remove("target");
  };
});

onPress("add_column", () => {
  changeTable(withColumn(ownTable(), { role: "match" }));
  all(HTMLElement, "[data-key=role]", grid).at(-1)?.focus();
});

onChange(() => {
  if (kit.cards === "own") drawGrid(ownTable());
});
