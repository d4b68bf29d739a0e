// This script does for a browser what rendering/typesetter.py does for WeasyPrint: it sets each sheet no more densely
// than its pages need, breaks what is still too long, and puts blank sides where they then belong.

/** @typedef {{ name: string, runsOn: boolean, clipped?: string | null }} SheetFit */

const SLACK = 1.5; // pixels
const MM_PER_PIXEL = 25.4 / 96;

/**
 * Apply the styles for paper to the screen, so that they can be measured. Return a function that undoes this.
 * @param {Document} doc
 */
// biome-ignore lint/correctness/noUnusedVariables: the other scripts and the maker call it
function showAsPrinted(doc) {
  for (const motion of doc.getAnimations()) motion.cancel(); // a slide's cards may be on their way
  /** @type {Record<string, string>} */
  const swapped = { print: "all", screen: "not all" };
  const media = [...doc.styleSheets]
    .flatMap((styles) => [...styles.cssRules])
    .filter((rule) => rule instanceof CSSMediaRule)
    .map((rule) => rule.media);
  const changed = media.filter((list) => list.mediaText in swapped).map((list) => ({ list, text: list.mediaText }));
  for (const { list, text } of changed) list.mediaText = swapped[text];
  return () => {
    for (const { list, text } of changed) list.mediaText = text;
  };
}

/**
 * List the HTML elements inside a parent that match a selector.
 * @param {ParentNode} parent
 * @param {string} selector
 */
const within = (parent, selector) =>
  [...parent.querySelectorAll(selector)].filter((each) => each instanceof HTMLElement);
/** @param {Element} sheet */
const pagesOf = (sheet) => within(sheet, ":scope > .page");

/**
 * Return how far down the window a page's content may reach, in pixels.
 * @param {Element} page
 */
function footOf(page) {
  const style = getComputedStyle(page);
  const next = page.nextElementSibling;
  const credit = next instanceof HTMLElement && next.matches(".credit") ? next.offsetHeight : 0;
  const room = parseFloat(style.minHeight) - parseFloat(style.paddingBottom) - credit;
  return page.getBoundingClientRect().top + room + SLACK;
}

/**
 * Tell whether a page's content reaches below its foot. A page of cards never counts as too long.
 * @param {Element} page
 */
function overruns(page) {
  const last = page.lastElementChild;
  return !page.closest(".cards") && last !== null && last.getBoundingClientRect().bottom > footOf(page);
}

/**
 * Return the first text on a page that sticks out of a block around it, or null if none does.
 * @param {Element} page
 */
function clippedIn(page) {
  const doc = page.ownerDocument;
  const texts = doc.createTreeWalker(page, NodeFilter.SHOW_TEXT);
  const range = doc.createRange();
  while (texts.nextNode()) {
    const words = texts.currentNode.textContent?.trim();
    if (!words) continue;
    range.selectNode(texts.currentNode);
    const text = range.getBoundingClientRect();
    if (text.width && sticksOut(text, texts.currentNode.parentElement, page)) return words;
  }
  return null;
}

/**
 * Tell whether a text sticks out of its element, or out of a block around that on the page.
 * @param {DOMRect} text
 * @param {Element | null} element
 * @param {Element} page
 */
function sticksOut(text, element, page) {
  for (; element && element !== page.parentElement; element = element.parentElement) {
    const style = getComputedStyle(element);
    if (style.display === "inline") continue;
    // A turned line is measured as it lay before.
    if (style.transform !== "none")
      return element.matches(".margin-note") && element.scrollWidth > element.clientWidth + SLACK;
    const box = element.getBoundingClientRect();
    const isCard = element.matches(".full");
    if (text.left < box.left - SLACK || text.right > box.right + SLACK) return true;
    if (isCard && (text.top < box.top - SLACK || text.bottom > box.bottom + SLACK)) return true;
    if (style.position === "absolute") return false;
  }
  return false;
}

/**
 * Set a sheet one step denser. Return false if it is already as dense as it can be.
 * @param {Element} sheet
 */
function squeeze(sheet) {
  const densities = sheet.parentElement?.dataset.densities?.split(" ") ?? [];
  const place = densities.findIndex((name) => sheet.classList.contains(name));
  if (place < 0 || place === densities.length - 1) return false;
  sheet.classList.replace(densities[place], densities[place + 1]);
  return true;
}

/**
 * Find the first element that must go to the next page. It is never the first element of its own page.
 * @param {Element} parent
 * @param {number} foot
 * @returns {Element | null}
 */
function breakIn(parent, foot) {
  const low = [...parent.children].find((child) => child.getBoundingClientRect().bottom > foot);
  if (!low) return null;
  const style = getComputedStyle(low);
  const canBreak = style.display === "block" && style.breakInside !== "avoid" && !low.matches("p, h2, h3");
  const inside = canBreak && breakIn(low, foot);
  if (inside) return inside;
  return low.previousElementSibling?.matches(":not(h2, h3)") ? low : null;
}

/**
 * Move what is too low to a further page. Return false if nothing can be moved.
 * @param {Element} page
 */
function breakPage(page) {
  const first = breakIn(page, footOf(page));
  if (!first) return false;
  const range = page.ownerDocument.createRange();
  range.setStartBefore(first);
  range.setEnd(page, page.childNodes.length);
  const further = page.cloneNode(false);
  further.appendChild(range.extractContents());
  page.after(further);
  return true;
}

/**
 * Tells whether a page is too long, or has text that sticks out.
 * @param {Element} page
 */
const isCrowded = (page) => overruns(page) || clippedIn(page);

/**
 * Gives a sheet the loosest of its styles that fits, if it leaves much of its page empty.
 * @param {HTMLElement} sheet
 */
function spreadOut(sheet) {
  const [page] = pagesOf(sheet);
  const [usual = ""] = sheet.parentElement?.dataset.densities?.split(" ") ?? [];
  const spare = (footOf(page) - (page.lastElementChild?.getBoundingClientRect().bottom ?? 0)) * MM_PER_PIXEL;
  for (const [name, needed] of sheet.dataset.spreads?.split(" ").map((each) => each.split(":")) ?? []) {
    if (spare < Number(needed) || !sheet.classList.replace(usual, name)) continue;
    if (isCrowded(page)) sheet.classList.replace(name, usual);
  }
}

/**
 * Squeeze a sheet until it fits, break any page that is still too long, and report how the sheet fared.
 * @param {HTMLElement} sheet
 * @returns {SheetFit}
 */
function fitSheet(sheet) {
  const planned = pagesOf(sheet).length;
  const canBeSqueezed = !sheet.matches(".cards, [data-runs-on]"); // they are the same at every density
  while (canBeSqueezed && pagesOf(sheet).some(isCrowded)) {
    if (!squeeze(sheet)) break;
  }
  if (sheet.dataset.spreads) spreadOut(sheet);
  let tooLong = pagesOf(sheet).find(overruns);
  while (tooLong && breakPage(tooLong)) tooLong = pagesOf(sheet).find(overruns);
  const clipped = tooLong ? tooLong.lastElementChild?.textContent.trim() : pagesOf(sheet).map(clippedIn).find(Boolean);
  return {
    name: sheet.dataset.sheet ?? "",
    runsOn: pagesOf(sheet).length > planned && !("runsOn" in sheet.dataset),
    clipped,
  };
}

/**
 * Put a blank side before each sheet that must start a new leaf and would otherwise fall on the back of one.
 * @param {Element} root
 */
function placeBlankSides(root) {
  for (const blank of within(root, ".blank-side")) blank.remove();
  let used = 0;
  for (const sheet of within(root, "[data-sheet]")) {
    if (sheet.dataset.blankSide && used % 2) {
      const blank = Object.assign(root.ownerDocument.createElement("div"), { className: "sheet blank-side" });
      blank.append(
        Object.assign(root.ownerDocument.createElement("p"), {
          className: "label",
          textContent: sheet.dataset.blankSide,
        }),
      );
      sheet.before(blank);
      used += 1;
    }
    used += pagesOf(sheet).length;
  }
}

/**
 * Number the pages, and correct the numbers that a lesson plan gives for them.
 * @param {HTMLElement} root
 */
function numberPages(root) {
  const pages = within(root, ".page, .blank-side");
  if (root.matches(".numbered")) {
    for (const [n, page] of pages.entries()) page.dataset.number = `${n + 1} / ${pages.length}`;
  }
  for (const cell of within(root, "[data-pages-of]")) {
    const all = within(root, `[data-sheet="${cell.dataset.pagesOf}"] > .page`);
    const own = cell.dataset.page ? all.slice(Number(cell.dataset.page)).slice(0, 1) : all;
    const numbers = own.map((page) => pages.indexOf(page) + 1);
    cell.textContent = numbers.length > 1 ? `${numbers[0]}–${numbers.at(-1)}` : numbers.join("");
  }
}

/**
 * Fit every sheet of a document that is shown as printed. Return how many pages it has, and how each sheet fared.
 * The maker puts several games in one document, and each has its own page numbers.
 * @param {Document} doc
 */
// biome-ignore lint/correctness/noUnusedVariables: the other scripts and the maker call it
function fitPages(doc) {
  const sheets = within(doc, ".gofish").flatMap((root) => {
    const own = within(root, "[data-sheet]").map(fitSheet);
    placeBlankSides(root);
    numberPages(root);
    root.classList.toggle("fitted", !own.some((sheet) => sheet.clipped));
    return own;
  });
  return { pages: within(doc, ".page, .blank-side").length, sheets };
}
