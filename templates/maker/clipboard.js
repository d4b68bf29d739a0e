// Gets the text of what is pasted or dropped. A table becomes rows of cells, as a spreadsheet saves them.
import { all } from "./dom.js";

const BLOCKS = "p, div, li, h1, h2, h3, h4, h5, h6";

/** @param {HTMLElement} element */
const isShown = (element) => element.style.display !== "none";

/**
 * Returns a cell's text with its line breaks. Raised and lowered letters keep their tags, which Python reads.
 * @param {HTMLElement} cell
 */
function textOf(cell) {
  const lines = (cell.textContent ?? "").split("\n").map((line) => line.replace(/\s+/g, " ").trim());
  return lines.filter(Boolean).join("\n");
}

/** @param {string} text */
const quoted = (text) => (/[\n"]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text);

/**
 * Returns a line for each row. A merged cell is followed by empty ones, so that no other cell moves.
 * @param {HTMLTableElement} table
 */
function linesOf(table) {
  const rows = [...table.rows].filter(isShown);
  /** @type {string[][]} */
  const texts = rows.map(() => []);
  for (const [n, row] of rows.entries()) {
    let place = 0;
    for (const cell of [...row.cells].filter(isShown)) {
      while (texts[n][place] !== undefined) place++;
      for (const covered of texts.slice(n, n + Math.max(1, cell.rowSpan))) {
        for (let across = 0; across < cell.colSpan; across++) covered[place + across] = "";
      }
      texts[n][place] = quoted(textOf(cell));
    }
  }
  return texts.map((cells) => cells.join("\t")).join("\n");
}

/**
 * Makes the page's text hold the line breaks that it shows, and no others.
 * @param {Document} page
 */
function markLineBreaks(page) {
  for (const each of page.querySelectorAll("style, script")) each.remove();
  const texts = page.createTreeWalker(page.body, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) texts.currentNode.nodeValue = String(texts.currentNode.nodeValue).replace(/\s+/g, " ");
  for (const each of page.querySelectorAll("br")) each.replaceWith("\n");
  for (const each of page.querySelectorAll(BLOCKS)) each.append("\n");
  for (const each of page.querySelectorAll("sup, sub")) {
    each.replaceWith(`<${each.localName}>${each.textContent}</${each.localName}>`);
  }
}

/**
 * Returns the text that was pasted or dropped, and whether it came from a table's cells.
 * A word processor's plain text does not show where its cells end, so a table is read from the HTML.
 * @param {DataTransfer} data
 * @returns {{ text: string, areCells: boolean }}
 */
export function transferredText(data) {
  const page = new DOMParser().parseFromString(data.getData("text/html"), "text/html");
  const tables = all(HTMLTableElement, "table:not(:has(table))", page).filter((table) => table.textContent?.trim());
  // A table of one cell only frames a list, as in an email.
  if (!tables.some((table) => table.querySelectorAll("td, th").length > 1)) {
    return { text: data.getData("text/plain").replace(/\r\n?/g, "\n").replace(/\n+$/, ""), areCells: false };
  }
  markLineBreaks(page);
  const cellsOf = tables.map(linesOf);
  for (const table of tables) table.replaceWith("\n\0\n");
  const text = textOf(page.body).replaceAll("\0", () => cellsOf.shift() ?? "");
  return { text: text.replace(/\n+$/, ""), areCells: true };
}
