/** "Can I still win?": the button, its answer, and the way back that the answer offers. */

import type { Host } from "#element/board";
import { button, counted, html, set } from "#element/dom";

export class Outlook {
  /** Hidden where the host cannot search, as when a server keeps the position. */
  readonly asker = button("Can I still win?", () => void this.#ask());
  readonly answer = html("div", { class: "board-bar outlook" });
  readonly #host: Host;
  readonly #leave: () => void;

  /** `leave` moves the focus away from an answer that is about to go. */
  constructor(host: Host, leave: () => void) {
    this.#host = host;
    this.#leave = leave;
    set(this.asker, { hidden: !host.lastWinnable });
  }

  /** An answer holds for one position only. */
  reset(solved: boolean): void {
    if (this.answer.matches(":focus-within")) this.#leave();
    this.answer.replaceChildren();
    set(this.asker, { "aria-disabled": solved && "true" });
  }

  async #ask(): Promise<void> {
    if (this.asker.matches("[aria-busy], [aria-disabled]")) return;
    set(this.asker, { "aria-busy": "true" });
    const way = await this.#host
      .lastWinnable?.()
      .finally(() => set(this.asker, { "aria-busy": false }));
    if (!way) return;
    const { text, kept, undone } = way;
    this.answer.replaceChildren(html("p", {}, text));
    if (kept !== null && undone) {
      this.answer.append(button(`Go back ${counted(undone, "move")}`, () => this.#goBack(kept)));
    }
    this.answer.scrollIntoView({ block: "nearest" });
    this.#host.announce(text);
  }

  #goBack(kept: number): void {
    if (this.#host.rewind?.(kept)) this.#host.announce("Went back to a position that can be won.");
  }
}
