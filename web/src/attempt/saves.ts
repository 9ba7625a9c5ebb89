/** The envelope of a save, as Python writes it: its version, and a checksum that shows damage. */

import { type Fields, wholeNumber } from "../core/arguments.js";
import { DamagedSave, Unsupported, quoted } from "../core/errors.js";

/** The newest version of each kind of save. One is written in the oldest that can hold it. */
const newest = (kind: string): number => (["attempt", "outcome"].includes(kind) ? 2 : 1);

/** The start of the year 9999, in milliseconds. */
const LAST_INSTANT = 253_370_764_800_000;

/** JSON with sorted keys. An object's own order would put keys such as "10" first. */
function sorted(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(sorted).join()}]`;
  if (typeof value !== "object" || value === null) return JSON.stringify(value);
  const pairs = Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1));
  return `{${pairs.map(([key, item]) => `${sorted(key)}:${sorted(item)}`).join()}}`;
}

/** The CRC-32 of JSON data, as compact ASCII with sorted keys. */
export function checksum(data: object): string {
  const escape = (unit: string): string => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`;
  const text = sorted(data).replace(/[^ -~]/g, escape);
  let crc = -1;
  for (let index = 0; index < text.length; index++) {
    crc ^= text.charCodeAt(index);
    for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
  }
  return (~crc >>> 0).toString(16).padStart(8, "0");
}

export function seal(kind: string, content: object, format = 1): Fields {
  const data = { format, kind, ...content };
  return { ...data, checksum: checksum(data) };
}

/** Turns whatever goes wrong in reading a save into `DamagedSave`. */
export function reportingDamage<T>(read: () => T): T {
  try {
    return read();
  } catch (error) {
    throw new DamagedSave(`the save is damaged: ${(error as Error).message}`);
  }
}

/** The content of a save that is whole, given as data or as JSON. */
export function unseal(kind: string, save: string | object): Fields {
  const { checksum: stated, ...data } = reportingDamage(() =>
    object("it", typeof save === "string" ? JSON.parse(save.replace(/^\ufeff/, "")) : save),
  );
  const format = reportingDamage(() => wholeNumber("format", data.format, 1));
  if (format > newest(kind)) {
    throw new Unsupported(
      `the save has format ${format}: it is damaged, or newer than this version reads`,
    );
  }
  return reportingDamage(() => {
    if (stated !== checksum(data)) throw new Error("its content does not match its checksum");
    if (data.kind !== kind) throw new Error(`it holds an ${quoted(data.kind)}, not an '${kind}'`);
    return data;
  });
}

function expected(name: string, kind: string, value: unknown): never {
  throw new Unsupported(`${name} must be ${kind}, not ${quoted(value)}`);
}

export const object = (name: string, value: unknown): Fields =>
  typeof value === "object" && value !== null && !Array.isArray(value)
    ? (value as Fields)
    : expected(name, "an object", value);

export const flag = (name: string, value: unknown): boolean =>
  typeof value === "boolean" ? value : expected(name, "true or false", value);

export const text = (name: string, value: unknown): string =>
  typeof value === "string" ? value : expected(name, "text", value);

export const texts = (name: string, value: unknown): string[] =>
  Array.isArray(value) && value.every((item) => typeof item === "string")
    ? [...value]
    : expected(name, "a list of texts", value);

/** Milliseconds since 1970. */
export const instant = (name: string, value: unknown): number =>
  wholeNumber(name, value, 0, LAST_INSTANT);
