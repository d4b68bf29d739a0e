// The buttons that give the teacher the pages: Print, the downloads, and the slides on the board.
import { choose, inTurn } from "./dialogs.js";
import { byId, one, onPress } from "./dom.js";
import { download, fileStem } from "./download.js";
import { nameOfKit } from "./keeping.js";
import { inUse } from "./kit.js";
import { finished, setState } from "./making.js";
import { reveal, stopsPrinting, tell } from "./notes.js";
import { loadedFrame, printPages } from "./preview.js";
import { ask } from "./python.js";
import { say } from "./settings.js";

/** @import { Note } from "./protocol" */

const board = one(HTMLDialogElement, "#showing");
const ON_THE_BOARD = "board";
const screen = one(HTMLElement, "#screen > div");

/**
 * Waits for the pages to match the kit, and points at what is wrong if they cannot.
 * @param {(made: { html: string, fileName: string, notes: Note[] }) => unknown} act
 */
const withPages = (act) =>
  inTurn(async () => {
    const { html = "", notes } = await finished();
    const fileName = fileStem([nameOfKit(), byId("pages-summary").textContent]);
    const fault = notes.find(stopsPrinting);
    if (fault) reveal(fault);
    else await act({ html, fileName, notes });
  });

/**
 * Tells whether this browser takes neither paper nor margins from a page.
 * That is so of Safari before 18.2, and of any browser on such an iPad.
 */
function ignoresPageRules() {
  const [, major, minor] = navigator.userAgent.match(/(?:Version\/|CPU (?:iPhone )?OS )(\d+)[._](\d+)/) ?? [];
  const isWebKit = /AppleWebKit/.test(navigator.userAgent) && !/Chrome\//.test(navigator.userAgent);
  return isWebKit && Number(major) * 100 + Number(minor) < 1802;
}

export const print = () =>
  withPages(async ({ fileName }) => {
    const paper = one(HTMLSelectElement, "#paper").selectedOptions[0].text;
    if (ignoresPageRules() && (await choose(say("print_dialog", { paper }), [byId("print").textContent])) < 0) return;
    printPages(fileName);
  });

/** @param {string} fileName */
async function downloadPdf(fileName) {
  const status = byId("status").textContent;
  setState("working", say("making_pdf"));
  const answer = await ask("pdf", inUse()).finally(() => {
    if (byId("status").textContent === say("making_pdf")) setState("ready", status);
  });
  if ("pdf" in answer) download(`${fileName}.pdf`, answer.pdf, "application/pdf");
  else tell(answer.notes);
}

function focusSlides() {
  const slides = screen.querySelector("iframe")?.contentDocument?.querySelector(".slides");
  /** @type {HTMLElement | null | undefined} */ (slides)?.focus();
}

async function showSlides() {
  const answer = await ask("preview", { ...inUse(), sheets: ["slides"] });
  if (!board.open) return;
  if (!("html" in answer)) {
    board.close();
    return tell(answer.notes);
  }
  screen.replaceChildren();
  const { view } = await loadedFrame(screen, answer.html, { title: byId("board").textContent, allowFullscreen: true });
  view.document.querySelector(".slides")?.classList.add("filling");
  focusSlides();
  view.addEventListener("keydown", (event) => event.key === "Escape" && board.close());
}

onPress("print", print);
onPress("html", () => withPages(({ fileName, html }) => download(`${fileName}.html`, html, "text/html")));
onPress("pdf", () => withPages(({ fileName }) => downloadPdf(fileName)));
onPress("board", () => {
  if (document.body.dataset.state === "wrong") return withPages(() => {});
  // The board opens at once, as a browser fills the screen only just after a press.
  screen.textContent = say("working");
  board.showModal();
  history.pushState(ON_THE_BOARD, ""); // so that Back closes it, and does not leave the maker
  if (document.fullscreenEnabled) byId("screen").requestFullscreen().catch(console.warn);
  return inTurn(() =>
    showSlides().catch((error) => {
      board.close();
      throw error;
    }),
  );
});
onPress("close", () => board.close());
board.addEventListener("close", () => {
  if (document.fullscreenElement) document.exitFullscreen();
  screen.replaceChildren();
  if (history.state === ON_THE_BOARD) history.back();
});
addEventListener("popstate", () => board.close());
// After a click beside the slides, a clicker's keys must still reach them.
board.addEventListener("click", focusSlides);
document.addEventListener("fullscreenchange", focusSlides);
byId("status").addEventListener("click", (event) => {
  event.preventDefault();
  withPages(({ notes }) => {
    const warning = notes.find(({ tone }) => tone === "warning");
    if (warning) reveal(warning);
    else byId("pages").scrollIntoView();
  });
});
