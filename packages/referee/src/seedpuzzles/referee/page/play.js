/** A puzzle's view. Its phase, and whether the try is scored, decide which controls it has. */

import { Aids } from "./aids.js";
import { call, listed, schedule } from "./api.js";
import { button, fill, make, Note } from "./dom.js";
import { Editor } from "./editor.js";
import { reminders } from "./home.js";
import { scoredControls } from "./scored.js";
import { seenAsGuest, workOn } from "./store.js";
import { TypedAnswer } from "./typed.js";
import { moment } from "./words.js";

/** @import { Board, Listing, Preview, Profile, Work } from "./records.js" */

/**
 * @param {Listing} puzzle
 * @param {Profile | null} player
 */
async function opened(puzzle, player) {
  const scorer = puzzle.phase === "open" ? player : null;
  const path = `puzzles/${puzzle.key}/${scorer ? "start" : "unscored"}`;
  const board = /** @type {Board} */ (await call("POST", path, undefined, scorer));
  const { work, keep, follow } = workOn(board, player);
  const note = new Note();
  const warning = make("p", { class: "note", "data-tone": "bad", role: "alert" });
  /** @param {Work} latest */
  const save = (latest) => {
    warning.textContent = keep(latest)
      ? ""
      : "This browser stores nothing: a reload loses your entries.";
  };
  /** @param {Work} latest */
  const changed = (latest) => {
    save(latest);
    aids?.changed();
  };
  const editor = board.layout
    ? new Editor(board.layout, board.svg, work, changed)
    : new TypedAnswer(board.svg, work, changed);
  const { phase, variant, level, title, closes_at } = board.puzzle;
  const aids = phase === "open" ? null : new Aids(board.puzzle, editor, note);
  save(work);
  follow(editor.element, (latest) => {
    editor.adopt(latest);
    aids?.changed();
  });
  const guest = make(
    "p",
    { class: "quiet" },
    `A guest's answer can be checked from ${moment(closes_at)}. `,
    make("a", { href: "#/account" }, "Sign in"),
    " to be scored.",
  );
  const controls =
    board.scored && player
      ? scoredControls(board.scored, player, editor, note)
      : (aids?.element ?? guest);
  const kind = board.scored ? "Scored" : phase === "released" ? "Practice" : "Unscored";
  return make(
    "section",
    { class: "play" },
    make(
      "div",
      { class: "heading" },
      make("h1", {}, title),
      make("p", { class: "quiet" }, [kind, variant, level].filter(Boolean).join(" · ")),
    ),
    editor.element,
    make("div", { class: "panel" }, note.element, warning, editor.controls, controls),
    make(
      "div",
      { class: "rules quiet" },
      make("h2", {}, "How to play"),
      board.layout?.rules && make("p", {}, board.layout.rules),
      make("p", {}, editor.help),
    ),
  );
}

/**
 * @param {Profile | null} player
 * @param {string | null} started When a guest's look started the clock, if one did.
 */
function terms(player, started) {
  if (!player) {
    const when = started ? `on ${moment(started)}, when this browser first saw the board` : "now";
    return `As a guest you are not scored. If you sign in later in this browser, your clock will have started ${when}.`;
  }
  const clock = started
    ? `Your clock has been running since ${moment(started)}, when the board was opened as a guest.`
    : "The clock starts when you see the board, and has no pause.";
  return `You have one try, with no hints. ${clock}`;
}

/**
 * @param {string} key
 * @param {Profile | null} player
 */
export async function play(key, player) {
  const offer = await schedule();
  const puzzle = listed(offer).find((one) => one.key === key);
  if (!puzzle) throw new Error("that puzzle is not on offer");
  const seen = player ? player.tries.some((attempt) => attempt.key === key) : seenAsGuest(key);
  if (puzzle.phase !== "open" || seen) return opened(puzzle, player);

  // Fetching an open board starts a clock, so following a link must not be enough.
  const [note, view] = [new Note(), make("div")];
  const start = note.guard(async () => {
    fill(view, await opened(puzzle, player));
    view.querySelector(".selected")?.closest("button")?.focus({ preventScroll: true });
  });
  const preview = await call("GET", `puzzles/${key}`, undefined, player);
  const { rules, started_at } = /** @type {Preview} */ (preview);
  const others = offer.dailies.filter((daily) => daily.key !== key);
  const ready = started_at ? "See the board" : "Start the clock";
  const card = make(
    "section",
    { class: "card narrow" },
    make("h1", {}, puzzle.title),
    make("p", {}, terms(player, started_at)),
    ...reminders(others, player),
    make(
      "div",
      { class: "row" },
      button(player ? ready : "Play as a guest", start, "primary"),
      player
        ? make("a", { href: "#/" }, "Not now")
        : make("a", { href: "#/account" }, "Sign in first"),
    ),
    note.element,
    rules &&
      make("div", { class: "rules quiet" }, make("h2", {}, "How to play"), make("p", {}, rules)),
  );
  fill(view, card);
  return view;
}
