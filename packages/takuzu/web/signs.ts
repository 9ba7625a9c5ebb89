/** The board's field of signs. `seedcore::form::Kind::Signs` in Rust describes it. */

import { integer, list, record } from "#core/arguments";
import { InvalidPuzzle, quoted } from "#core/errors";
import { cellName } from "#core/grid/cells";
import type { Kind } from "#core/grid/fields";

export const signs: Kind = {
  pack({ key, words }, value, [rows, width]) {
    const what = `each of '${key}'`;
    const bytes = Array<number>(2 * rows * width).fill(0);
    for (const item of list(`'${key}'`, value ?? [])) {
      const [one, other, sign] = record(what, item, "cell", "cell", "sign");
      const [first = 0, second = 0] = [one, other].map((cell) =>
        integer(`a cell of ${what}`, cell, 0, rows * width - 1),
      );
      const word = typeof sign === "string" ? sign.trim().toLowerCase().replace("\xd7", "x") : "";
      const byte = words.indexOf(word) + 1;
      if (!byte) {
        throw new InvalidPuzzle(`a sign is '${words.join("' or '")}', not ${quoted(sign)}`);
      }
      const [low, apart] = [Math.min(first, second), Math.abs(first - second)];
      const pair = `'${key}' pairs ${cellName(first, width)} with ${cellName(second, width)}`;
      if (apart !== width && (apart !== 1 || (low + 1) % width === 0)) {
        throw new InvalidPuzzle(`${pair}, which are not neighbours`);
      }
      const slot = 2 * low + Number(apart === width);
      if (bytes[slot] && bytes[slot] !== byte) {
        throw new InvalidPuzzle(`${pair} by two different signs`);
      }
      bytes[slot] = byte;
    }
    return bytes.some(Boolean) ? bytes : [];
  },
  take({ words }, rest, [, width]) {
    const found = rest
      .splice(0)
      .flatMap((byte, slot) =>
        byte ? [[slot >> 1, (slot >> 1) + (slot % 2 ? width : 1), words[byte - 1]]] : [],
      );
    return found[0] && found;
  },
};
