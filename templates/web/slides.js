// Shows the slides one at a time. It holds no rule: the outcome of every choice is in a <template>.
// It is one block, as a host's page may hold several fragments.
{
  const SWIPE = 0.15; // of a slide's width. Anything shorter is a slip of the finger
  const MOTION = { duration: 700, easing: "ease-in-out" };

  /**
   * @param {ParentNode} parent
   * @param {string} selector
   */
  const all = (parent, selector) =>
    [...parent.querySelectorAll(selector)].filter((each) => each instanceof HTMLElement);

  /**
   * Makes a change, and slides each card from where it lay, or from the hand or pond that it left.
   * @param {Element} before
   * @param {() => Element} change returns what is shown after it
   */
  const moveCards = (before, change) => {
    const lay = new Map(all(before, "[data-card]").map((card) => [card.dataset.card, card.getBoundingClientRect()]));
    const after = change();
    if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    for (const card of all(after, "[data-card]")) {
      const source = after.querySelector(`[data-place="${card.dataset.from}"]`);
      const from = lay.get(card.dataset.card) ?? source?.getBoundingClientRect();
      if (!from) continue;
      const to = card.getBoundingClientRect();
      const across = (from.left + from.right - to.left - to.right) / 2;
      card.animate({ translate: [`${across}px ${from.bottom - to.bottom}px`, "0 0"] }, MOTION);
    }
  };

  /**
   * Lets a child pick a card and a player, in either order. Returns how to pick one, and how to start again.
   * @param {HTMLElement} slide
   * @param {HTMLElement} again the button for that
   */
  const offerChoices = (slide, again) => {
    const [table] = all(slide, ".tabletop");
    const groups = [all(table, ".own-hand [data-card]"), all(table, "[data-target]")];
    /** @param {Element} next */
    const lay = (next) =>
      moveCards(slide, () => {
        const hadTheFocus = slide.contains(document.activeElement);
        slide.querySelector(".tabletop")?.replaceWith(next);
        if (hadTheFocus) slide.parentElement?.focus({ preventScroll: true });
        again.hidden = next === table;
        return slide;
      });
    const showOutcome = () => {
      const [card, player] = groups.map((group) =>
        group.find((each) => each.ariaPressed === "true" || group.length === 1),
      );
      const outcomes = all(slide, `[data-choice="${card?.dataset.card} ${player?.dataset.target}"]`)
        .filter((each) => each instanceof HTMLTemplateElement)
        .map((each) => document.importNode(each.content, true).children[0]);
      if (outcomes.length === 1) return lay(outcomes[0]);
      if (!outcomes.length) return;
      // The card allows several questions, so the child picks one of those too.
      const buttons = outcomes.map((outcome) => {
        const button = Object.assign(document.createElement("button"), { type: "button", className: "question" });
        button.innerHTML = all(outcome, ".asks .bubble")[0].innerHTML;
        button.addEventListener("click", () => lay(outcome));
        return button;
      });
      const asking = document.importNode(table, true);
      for (const option of all(asking, "[role=button]"))
        Object.assign(option, { role: null, tabIndex: -1, ariaPressed: null });
      all(asking, ".between-sides > *")[0].replaceChildren(...buttons);
      lay(asking);
    };
    const startAgain = () => {
      for (const option of groups.flat()) option.ariaPressed = "false";
      if (!table.isConnected) lay(table);
    };
    /** @param {Element} touched a card or a player, in the choice or in its outcome */
    const pick = (touched) => {
      const [card] = all(slide, ".own-hand [data-card]").filter((each) => each.contains(touched));
      const seat = touched.closest("[data-place]")?.getAttribute("data-place");
      const isIt = (/** @type {HTMLElement} */ each) =>
        card ? each.dataset.card === card.dataset.card : seat && each.dataset.place === seat;
      const group = groups.find((options) => options.some(isIt));
      if (!table.isConnected && (card || group)) startAgain();
      if (!group) return;
      for (const each of group) each.ariaPressed = String(Boolean(isIt(each)));
      showOutcome();
    };
    for (const option of groups.flat()) {
      Object.assign(option, { role: "button", tabIndex: 0, ariaPressed: "false" });
      option.addEventListener("keydown", (event) => {
        if (event.key !== "Enter" && event.key !== " ") return;
        event.preventDefault();
        pick(option);
      });
      // A screen reader clicks with no pointer.
      option.addEventListener("click", (event) => event.detail === 0 && pick(option));
    }
    return { pick, startAgain };
  };

  /**
   * Returns a way to keep the slide's number over a reload, and the number that was kept.
   * @param {string} key
   */
  const keptPlace = (key) => {
    // A sandboxed frame has no storage, and the maker's board always starts afresh.
    try {
      const kept = location.protocol === "about:" ? 0 : Number(sessionStorage.getItem(key));
      return { kept, keep: (/** @type {number} */ place) => sessionStorage.setItem(key, String(place)) };
    } catch {
      return { kept: 0, keep: () => {} };
    }
  };

  /**
   * Turns a sheet of slides into a show that keys, taps, swipes and buttons control.
   * @param {HTMLElement} sheet
   * @param {number} number its place among the page's sheets of slides
   */
  const present = (sheet, number) => {
    const slides = all(sheet, ":scope > .page");
    const notes = [...sheet.querySelectorAll("details")];
    const [again, back, next, full] = all(sheet, ".remote button");
    const choosing = slides.find((slide) => slide.dataset.kind === "choose");
    const choice = choosing && offerChoices(choosing, again);
    const { kept, keep } = keptPlace(`gofish ${location.pathname} ${number}`);
    const isWholePage = sheet.matches("body > main > .gofish > :only-child");
    const forward = getComputedStyle(sheet).direction === "rtl" ? -1 : 1;
    let current = 0;

    /** @param {number} place */
    const show = (place) => {
      if (!slides[place]) return;
      if (document.activeElement === again || slides[current].contains(document.activeElement)) {
        sheet.focus({ preventScroll: true });
      }
      choice?.startAgain();
      keep(place);
      moveCards(slides[current], () => {
        slides[current].classList.remove("current");
        notes[place].open = notes[current].open;
        current = place;
        slides[current].classList.add("current");
        return slides[current];
      });
      back.ariaDisabled = String(current === 0);
      next.ariaDisabled = String(current === slides.length - 1);
    };
    const toggleFullScreen = () => {
      if (document.fullscreenElement) document.exitFullscreen();
      else if (document.fullscreenEnabled) sheet.requestFullscreen();
    };
    const toggleBlank = () => sheet.classList.toggle("blanked");
    /** @type {Record<string, () => unknown>} */
    const keys = {
      ArrowRight: () => show(current + forward),
      ArrowLeft: () => show(current - forward),
      ArrowDown: () => show(current + 1),
      ArrowUp: () => show(current - 1),
      PageDown: () => show(current + 1),
      PageUp: () => show(current - 1),
      " ": () => show(current + 1),
      Home: () => show(0),
      End: () => show(slides.length - 1),
      f: toggleFullScreen,
      // A clicker sends these to start the show, and to blank the screen.
      F5: () => document.fullscreenElement || toggleFullScreen(),
      ".": toggleBlank,
      b: toggleBlank,
      n: () => notes[current].toggleAttribute("open"),
    };
    // Among other things on a page, the slides take the keys only while they have the focus.
    (isWholePage ? document.body : sheet).addEventListener("keydown", (event) => {
      const action = keys[event.key] ?? keys[event.key.toLowerCase()];
      const presses = event.key === " " && event.target instanceof Element && event.target.matches("button, summary");
      if (!action || presses || event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      if (sheet.matches(".blanked")) toggleBlank();
      else action();
    });

    for (const slide of slides) {
      /** @type {PointerEvent | undefined} */
      let start;
      slide.addEventListener("dragstart", (event) => event.preventDefault());
      slide.addEventListener("pointerdown", (event) => {
        start = event.isPrimary && event.button === 0 ? event : undefined;
      });
      slide.addEventListener("pointerup", (event) => {
        const touched = start?.target;
        if (!start || !(touched instanceof Element) || touched.closest("button")) return;
        const { left, width } = slide.getBoundingClientRect();
        const [across, down] = [event.clientX - start.clientX, event.clientY - start.clientY];
        const isOnAChoice = slide === choosing && touched.closest(".own-hand, [data-place]");
        if (isOnAChoice) choice?.pick(touched);
        else if (Math.abs(across) > Math.max(SWIPE * width, Math.abs(down)))
          show(current - forward * Math.sign(across));
        // A tap that just misses a card must not take the choice away.
        else if (slide !== choosing)
          show(current + (forward * (event.clientX - left - width / 2) < -width / 4 ? -1 : 1));
        start = undefined;
      });
    }
    // A clicker's Space must go on, and not press the button that was last clicked.
    sheet.addEventListener("click", (event) => {
      if (event.detail) sheet.focus({ preventScroll: true });
      if (event.target === sheet) sheet.classList.remove("blanked");
    });
    back.addEventListener("click", () => show(current - 1));
    next.addEventListener("click", () => show(current + 1));
    full.addEventListener("click", toggleFullScreen);
    again.addEventListener("click", () => show(current));
    addEventListener("beforeprint", () => choice?.startAgain());

    again.hidden = true;
    full.hidden = !document.fullscreenEnabled;
    sheet.classList.add("showing");
    // A frame takes its height from the slides, so there they cannot take theirs from the frame.
    sheet.classList.toggle("filling", isWholePage && parent === window);
    show(slides[kept] ? kept : 0);
    for (const motion of sheet.getAnimations({ subtree: true })) motion.cancel(); // the first cards come from nowhere
    Object.assign(sheet, { tabIndex: 0, ariaLive: "polite" });
  };

  for (const [number, sheet] of all(document, ".gofish > .slides").entries()) {
    if (!sheet.matches(".showing")) present(sheet, number);
  }
}
