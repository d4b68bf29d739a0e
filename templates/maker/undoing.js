// The buttons and keys for Undo and Redo, and a guard against pressing a button twice by mistake.
import { inTurn } from "./dialogs.js";
import { byId, onPress } from "./dom.js";
import { canRedo, canUndo, onHistory, redo, undo } from "./history.js";

/** @param {Window} view the maker's own, or a preview's */
export function takeUndoKeysIn(view) {
  view.addEventListener("keydown", (event) => {
    if (!(event.ctrlKey || event.metaKey) || event.altKey || document.querySelector("dialog[open]")) return;
    const act = { z: event.shiftKey ? redo : undo, y: redo }[event.key?.toLowerCase()];
    if (!act) return;
    event.preventDefault();
    inTurn(act);
  });
}

function showWhatCanBeDone() {
  byId("undo").ariaDisabled = String(!canUndo());
  byId("redo").ariaDisabled = String(!canRedo());
}

// The first click of a double-click may put another row, kit or question under the pointer.
addEventListener(
  "click",
  (event) => {
    const isAButton = event.target instanceof Element && event.target.closest("button:not(#undo, #redo)");
    if (isAButton && event.detail > 1) event.stopImmediatePropagation();
  },
  { capture: true },
);
onPress("undo", () => inTurn(undo));
onPress("redo", () => inTurn(redo));
onHistory(showWhatCanBeDone);
showWhatCanBeDone();
