/** On the site a board takes the arrows unasked. An embedded one leaves its page's keys alone. */

import { isShortcut, passKey } from "../../src/element/dom.js";

/** Brings the focus to a board at an arrow key, unless a control has it or the board is out of sight. */
export function steerByArrows(main: HTMLElement): void {
  addEventListener("keydown", (event) => {
    const idle = event.target === main || event.target === document.body;
    const element = main.querySelector("seed-puzzle");
    if (!element || !idle || !event.key.startsWith("Arrow") || isShortcut(event)) return;
    const { top, bottom } = element.getBoundingClientRect();
    if ((top + bottom) / 2 < 0) return;
    element.focus();
    passKey(event, element.shadowRoot!);
  });
}
