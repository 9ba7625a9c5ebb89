/** The kinds of field that do not follow the grid. */

import { integer, record } from "../../arguments.js";
import { InvalidPuzzle, quoted } from "../../errors.js";
import { span } from "../cells.js";
import { type Field, type Kind, type Shape, itemsOf } from "../fields.js";

export const takeByte = (rest: number[]): number => rest.shift()!;

export const flag: Kind = {
  pack({ key, least }, value) {
    const stated = value ?? least;
    if (typeof stated === "boolean" || stated === 0 || stated === 1) return [Number(stated)];
    throw new InvalidPuzzle(`'${key}' is true or false, not ${quoted(value)}`);
  },
  take: (_, rest) => takeByte(rest) === 1,
};

export const number: Kind = {
  pack: ({ key, least, most, optional }, value) => [
    value == null && optional ? 0 : integer(`the ${key}`, value, least, most),
  ],
  take: (_, rest) => takeByte(rest),
};

export const word: Kind = {
  pack({ key, words }, value) {
    const index = typeof value === "string" ? words.indexOf(value.trim().toLowerCase()) : -1;
    const what = `a ${key} that is not ${words.join(", ")}`;
    return [index < 0 ? integer(what, value, 0, words.length - 1) : index];
  },
  take: ({ words }, rest) => words[takeByte(rest)],
};

export const records: Kind = {
  pack(field, value, shape) {
    const items = itemsOf(field, value);
    const what = `each of the ${field.key}`;
    const count = integer(`the number of ${field.key}`, items.length, 0, 0xffff);
    const bytes = items.flatMap((item) => {
      const values = record(what, item, ...field.parts.map((part) => part.key));
      return field.parts.flatMap((part, index) =>
        part.kind.pack({ ...part, key: `${part.key} of ${what}` }, values[index], shape),
      );
    });
    return [count & 255, count >> 8, ...bytes];
  },
  take({ parts, unlessBlank }, rest, shape) {
    const count = takeByte(rest) + 256 * takeByte(rest);
    if (unlessBlank && !count) return undefined;
    return span(1, count).map(() => parts.map((part) => part.kind.take(part, rest, shape)));
  },
};

export const refused: Kind = {
  pack({ key, words }, value) {
    if (!(Array.isArray(value) ? value.length : value)) return [];
    throw new InvalidPuzzle(`this game's board has no '${key}'; ${words[0]!}`);
  },
  take: () => undefined,
};

/** What a game says of a kind that only it has. */
export interface OwnKind extends Pick<Kind, "measure"> {
  /** The bytes that the engine gets for a value, which may be wrong in any way. */
  encode(field: Field, value: unknown, shape: Shape): number[];
  decode(field: Field, bytes: number[], shape: Shape): unknown;
}

export const own = (kind: OwnKind): Kind => ({
  ...kind,
  pack(field, value, shape) {
    const bytes = kind.encode(field, value, shape);
    if (bytes.length > 0xffff) throw new InvalidPuzzle(`the board has too many ${field.key}`);
    return [bytes.length & 255, bytes.length >> 8, ...bytes];
  },
  take: (field, rest, shape) =>
    kind.decode(field, rest.splice(0, takeByte(rest) + 256 * takeByte(rest)), shape),
});
