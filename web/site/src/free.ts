/** Which puzzle a game's Free play tab goes back to. */

import { seal, text } from "../../src/attempt/saves.js";
import { openRecord } from "../../src/element/records.js";
import { write } from "../../src/element/storage.js";
import { parseId } from "../../src/index.js";
import { secondsInto } from "./progress.js";

export const freeId = (game: string): string | null =>
  openRecord(`site/${game}`, "last", (save) => {
    const id = text("id", save.id);
    parseId(id);
    return id;
  });

export function keepFreeId(game: string, id: string): void {
  freeId(game); // Reading protects a newer version's record.
  write(`site/${game}`, JSON.stringify(seal("last", { id })));
}

/** For a puzzle from a link or a code, which never takes the place of an unfinished one. */
export function offerFreeId(game: string, id: string): void {
  const held = freeId(game);
  if (held === null || secondsInto(held) === null) keepFreeId(game, id);
}
