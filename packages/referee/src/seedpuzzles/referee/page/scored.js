/** The clock and the one Check of a scored try. */

import { call, refused } from "./api.js";
import { button, confirmed, make } from "./dom.js";
import { duration, outcome, stillNeeded } from "./words.js";

/** @import { Note } from "./dom.js" */
/** @import { Editor } from "./editor.js" */
/** @import { Profile, Try, Verdict } from "./records.js" */
/** @import { TypedAnswer } from "./typed.js" */

/**
 * @param {Try} attempt
 * @param {Profile} player
 * @param {Editor | TypedAnswer} editor
 * @param {Note} note
 */
export function scoredControls(attempt, player, editor, note) {
  const clock = make("span", { class: "clock", role: "timer", "aria-label": "Time" });
  const check = button("Check", note.guard(submit), "primary");
  const leaders = make("a", { href: "#/leaderboard", hidden: "" }, "See the leaderboard");
  if (!/^\d/.test(attempt.key)) leaders.href += `/${attempt.key}`;
  // The wall clock runs on while a device sleeps, as the server's does.
  const started = Date.now() - (attempt.seconds ?? 0) * 1000;
  const tick = () => {
    clock.textContent = duration(Math.max(0, Date.now() - started) / 1000);
  };
  const ticking = setInterval(() => {
    if (clock.isConnected) tick();
    else clearInterval(ticking);
  }, 1000);

  /** @param {Try} result */
  function end(result, more = "") {
    clearInterval(ticking);
    editor.lock();
    clock.hidden = check.hidden = true;
    leaders.hidden = false;
    note.say(`${outcome(result)}.${more}`, result.state === "right" ? "good" : "bad");
    leaders.focus();
  }

  async function submit() {
    if (editor.answer.length === 0) throw new Error("there is nothing to check yet");
    const { missing } = editor;
    const gaps = `${String(missing)} ${missing === 1 ? "cell is" : "cells are"} empty, so it will be wrong. `;
    const detail = `${missing > 0 ? gaps : ""}This is your only try: right or wrong, it is final.`;
    const question = `Check your answer, as ${player.nickname}?`;
    if (!(await confirmed(question, detail, "Check and finish"))) return;
    try {
      const path = `puzzles/${attempt.key}/check`;
      const answer = await call("POST", path, { answer: editor.answer }, player);
      const { right, seconds, standing } = /** @type {Verdict} */ (answer);
      const due = right ? player.needed.filter((key) => key !== attempt.key) : [];
      const more = [`Your streak is ${String(standing.streak)}.`, ...due.map(stillNeeded)];
      end({ ...attempt, state: right ? "right" : "wrong", seconds }, ` ${more.join(" ")}`);
    } catch (error) {
      // An earlier Check got through, and its answer did not.
      if (!refused(error, "already_checked")) throw error;
      const { tries } = /** @type {Profile} */ (await call("GET", "me", undefined, player));
      const recorded = tries.find(({ key }) => key === attempt.key);
      if (!recorded) throw error;
      end(recorded);
    }
  }

  if (attempt.state === "running") tick();
  else end(attempt);
  return make("div", { class: "row actions" }, clock, check, leaders);
}
