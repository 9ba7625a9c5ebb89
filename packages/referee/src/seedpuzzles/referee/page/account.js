/** Signing in by a mailed link, signing out, and deleting an account. */

import { call, refused } from "./api.js";
import { button, confirmed, make, Note, table } from "./dom.js";
import { standing } from "./home.js";
import { forget, keepSession } from "./store.js";
import { outcome } from "./words.js";

/** @import { Profile } from "./records.js" */

/**
 * @param {string} submit
 * @param {Note} note
 * @param {() => Promise<void>} action
 * @param {HTMLElement[]} parts
 */
function signInForm(submit, note, action, ...parts) {
  const form = make(
    "form",
    { class: "card narrow" },
    make("h1", {}, "Sign in"),
    ...parts,
    make("button", { class: "primary" }, submit),
    note.element,
  );
  const guarded = note.guard(action);
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    void guarded();
  });
  return form;
}

function askForLink() {
  const note = new Note();
  const email = make("input", { inputmode: "email", autocomplete: "email", required: "" });
  const nickname = make("input", { autocomplete: "nickname" });
  const send = async () => {
    try {
      await call("POST", "links", {
        email: email.value.trim(),
        nickname: nickname.value.trim() || null,
      });
      mine.hidden = true;
    } catch (error) {
      mine.hidden = !refused(error, "nickname_taken");
      throw error;
    }
    note.say(`A link is on its way to ${email.value.trim()}. It works once.`, "good");
  };
  const mine = button(
    "That nickname is mine: sign me in",
    note.guard(() => {
      nickname.value = "";
      return send();
    }),
  );
  mine.hidden = true;
  return signInForm(
    "Mail me a link",
    note,
    send,
    make("p", { class: "quiet" }, "There is no password. Other players see only your nickname."),
    make("label", {}, "Email address", email),
    make("label", {}, "Nickname, if you are new", nickname),
    mine,
  );
}

/**
 * What a mailed link opens. Some mail scanners run scripts, so only the button spends the token.
 * @param {string} token
 * @param {() => Promise<void>} refresh
 */
export function linkOpened(token, refresh) {
  const note = new Note();
  const nickname = make("input", { autocomplete: "nickname" });
  const label = make("label", { hidden: "" }, "Nickname", nickname);
  const again = make("p", { hidden: "" }, make("a", { href: "#/account" }, "Ask for a new link"));
  const spend = async () => {
    try {
      const answer = await call("POST", "sessions", {
        token,
        nickname: nickname.value.trim() || null,
      });
      keepSession(/** @type {{ token: string }} */ (answer).token);
    } catch (error) {
      again.hidden = !refused(error, "bad_link");
      if (refused(error, "nickname_needed", "nickname_taken")) {
        label.hidden = false;
        nickname.focus();
      }
      throw error;
    }
    history.replaceState(null, "", "./#/");
    await refresh();
  };
  return signInForm("Sign in on this device", note, spend, label, again);
}

/**
 * @param {Profile | null} player
 * @param {() => Promise<void>} refresh
 */
export function account(player, refresh) {
  if (!player) return askForLink();
  const note = new Note();
  /** @param {string} query */
  const signOut = (query) =>
    note.guard(async () => {
      await call("DELETE", `me/session${query}`, undefined, player);
      keepSession(null);
      await refresh();
    });
  const erase = note.guard(async () => {
    const detail = "Your address, nickname, streak and results are erased for good.";
    const question = `Delete the account of ${player.nickname}?`;
    if (!(await confirmed(question, detail, "Delete for good"))) return;
    await call("DELETE", "me", undefined, player);
    forget((name) => name === "session" || name.endsWith(`:@${player.nickname}`));
    await refresh();
    document.querySelector("h1")?.after(make("p", { role: "alert" }, "Your account is deleted."));
  });
  const tries = player.tries.map((attempt) => [attempt.key, outcome(attempt)]);
  return make(
    "section",
    { class: "card" },
    make("h1", {}, make("bdi", {}, player.nickname)),
    player.status === "removed" && make("p", {}, "An operator has taken you off the leaderboard."),
    standing(player),
    tries.length > 0 && table(["Puzzle", "Result"], tries),
    make(
      "div",
      { class: "row" },
      button("Sign out", signOut("")),
      button("Sign out everywhere", signOut("?everywhere=true")),
      button("Delete my account", erase, "danger"),
    ),
    note.element,
  );
}
