// Drops the second tap of a double tap when the first has changed what lies under the finger: a
// round's last letter must not press Start New Game too. Keys, and presses elsewhere, always count.
(() => {
  const WITHIN_MS = 450;
  /** How far a finger may drift between the two taps. */
  const WITHIN_PX = 20;
  /** How long after one letter a finger may be on its way to the next. */
  const NEXT_LETTER_MS = 800;

  /** @type {{ x: number, y: number, pressed: Element, time: number, scrollY: number, screens: number } | undefined} */
  let last;
  let isDropping = false;
  let nextLetterDue = 0;

  /** @param {EventTarget | null} target */
  const controlAt = (target) => (target instanceof Element ? (target.closest("a, button, .key") ?? target) : undefined);

  /** @param {PointerEvent} event */
  function isUnmeant({ clientX, clientY, timeStamp }) {
    if (!last || timeStamp - last.time > WITHIN_MS) return false;
    // It has only been scrolled away.
    if (scrollY !== last.scrollY && last.pressed.isConnected && !last.pressed.closest("[inert]")) return false;
    const isSameSpot = Math.hypot(clientX - last.x, clientY - last.y) <= WITHIN_PX;
    return isSameSpot && !last.pressed.contains(document.elementFromPoint(last.x, last.y));
  }

  /** The style sheet keeps an ending from taking presses meanwhile. */
  function awaitNextLetter() {
    const { classList } = document.documentElement;
    classList.add("tapping-letters");
    clearTimeout(nextLetterDue);
    nextLetterDue = setTimeout(() => classList.remove("tapping-letters"), NEXT_LETTER_MS);
  }

  /** @param {PointerEvent} event */
  function notePress(event) {
    isDropping = isUnmeant(event);
    const pressed = controlAt(event.target);
    if (pressed && !isDropping)
      last = { x: event.clientX, y: event.clientY, pressed, time: event.timeStamp, scrollY, screens: 0 };
  }

  /** @param {MouseEvent} event */
  function dropIfUnmeant(event) {
    // A click that a key or a screen reader makes has no count.
    if (event.detail === 0) return;
    if (isDropping) {
      event.preventDefault();
      event.stopImmediatePropagation();
      isDropping = event.type !== "click";
    } else if (last) {
      last.time = event.timeStamp;
      if (last.pressed.closest(".key")) awaitNextLetter();
    }
  }

  // Two taps with typing or a choice between them, or a screen that neither opened, are not a double tap.
  for (const type of ["keydown", "input"]) addEventListener(type, () => (last = undefined), { capture: true });
  addEventListener("hashchange", () => last && ++last.screens > 1 && (last = undefined));
  addEventListener("pointerdown", notePress, { capture: true });
  addEventListener("mousedown", dropIfUnmeant, { capture: true });
  addEventListener("click", dropIfUnmeant, { capture: true });
})();
