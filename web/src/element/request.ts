/** From an element's attributes to the puzzle that it shows. */

import { hintPolicy } from "../attempt/hints.js";
import type { AttemptOptions } from "../attempt/play.js";
import { checksum, object, text } from "../attempt/saves.js";
import { boards } from "../boards/index.js";
import { fields } from "../core/arguments.js";
import { toDay, today } from "../core/days.js";
import { LoadFailed, Unsupported, quoted } from "../core/errors.js";
import type { EditionChoice, Game, Puzzle } from "../core/types.js";
import { load, loadLight } from "../registry.js";
import type { BoardKind } from "./board.js";
import { captionOf } from "./caption.js";
import { KeptAttempt } from "./kept.js";
import { saveCurrent, savedCurrent } from "./records.js";

export const ATTRIBUTES = [
  "game",
  "level",
  "variant",
  "edition",
  "edition-mark",
  "caption",
  "technique",
  "code",
  "daily",
  "day",
  "first-day",
  "tz",
  "hints",
  "free-hints",
  "hint-wait",
  "undo-reveals",
] as const;

export type Attribute = (name: (typeof ATTRIBUTES)[number]) => string | undefined;

export interface Request {
  readonly attribute: Attribute;
  /** The element's `puzzle` property, which overrides the attributes that choose a puzzle. */
  readonly data: unknown;
  /** Whether to leave an unfinished random puzzle for a new one. */
  readonly fresh: boolean;
  readonly signal: AbortSignal;
}

export interface Opened {
  readonly kept: KeptAttempt;
  readonly kind: BoardKind;
  /** Such as `Hard · Puzzle #A7K3Q`. */
  readonly caption: string;
  /** Whether the element chose the puzzle, and so can choose another. */
  readonly random: boolean;
  /** Whether it was today's daily, and a new day has begun. */
  readonly outdated: () => boolean;
}

/** Digits as a number. Other text is left for whatever takes it to accept or refuse. */
const number = (value?: string): unknown => (value && /^\d+$/.test(value) ? +value : value);

function optionsOf(attribute: Attribute): AttemptOptions {
  const choice = (name: "hints" | "undo-reveals", ...choices: string[]): string | undefined => {
    const value = attribute(name)?.toLowerCase();
    if (value === undefined || choices.includes(value)) return value;
    throw new Unsupported(`${name} is one of ${choices.join(", ")}, not ${quoted(value)}`);
  };
  const policy = choice("hints", "free", "gated", "children");
  return {
    hints: hintPolicy({
      gated: policy === "gated",
      children: policy === "children",
      free: number(attribute("free-hints")),
      wait: number(attribute("hint-wait")),
    }),
    undoReveals: choice("undo-reveals", "true", "false") !== "false",
  };
}

/** Waits for a puzzle, and meanwhile loads its board. */
async function withBoard(
  game: Game,
  making: Puzzle | Promise<Puzzle>,
): Promise<[Puzzle, BoardKind]> {
  const board = boards[game.name];
  if (!board) throw new Unsupported(`${game.name} has no board`);
  const failed = (cause: unknown): never => {
    throw new LoadFailed(`the board of ${game.name} could not be loaded`, { cause });
  };
  const [puzzle, { default: kind }] = await Promise.all([making, board().catch(failed)]);
  return [puzzle, (await kind.forView?.(game.start(puzzle).view())?.catch(failed)) ?? kind];
}

const choiceOf = ({ attribute, signal }: Request) => ({
  level: attribute("level"),
  variant: attribute("variant"),
  edition: number(attribute("edition")) as EditionChoice | undefined,
  technique: attribute("technique"),
  signal,
});

/** The slots of the page's elements, each with the signal that frees it. */
const slots = new Map<string, AbortSignal>();

/** Where a random puzzle is kept. Elements that ask for the same are numbered as they open. */
function claimSlot(game: string, request: Request): string {
  const { variant, level, edition, technique, signal } = choiceOf(request);
  const more = technique ? [edition, technique] : edition === undefined ? [] : [edition];
  const first = [game, variant, level, ...more].join(".").toLowerCase();
  let slot = first;
  for (let count = 2; slots.get(slot)?.aborted === false; count++) slot = `${first}/${count}`;
  slots.set(slot, signal);
  return slot;
}

async function randomPuzzle(game: Game, slot: string, request: Request): Promise<Puzzle> {
  const choice = choiceOf(request);
  const { signal } = choice;
  const id = request.fresh ? null : savedCurrent(slot);
  if (id) return game.background.replay(id, { signal });
  const puzzle = await game.background.generate(null, choice);
  saveCurrent(slot, puzzle.id!);
  return puzzle;
}

/** The game on a light engine, if one is likely to have the puzzle. */
function lightGame(name: string, request: Request): Promise<Game> | null {
  if (request.data != null) {
    // A board from outside may be harder than its id says, so it needs a whole edition.
    const [, , , edition = "1"] = String(fields(request.data, "a puzzle").id).split(".");
    return edition === "1" ? loadLight(name, 1) : null;
  }
  const { edition = 1, level, technique } = choiceOf(request);
  return technique ? null : loadLight(name, edition, level?.toLowerCase());
}

export async function open(request: Request): Promise<Opened> {
  const { attribute, data } = request;
  const given = data != null;
  const name = given ? text("game", object("puzzle", data).game) : attribute("game");
  if (!name) throw new Unsupported('name a game, as in <seed-puzzle game="sudoku">');
  const [code, day, tz, firstDay] = (["code", "day", "tz", "first-day"] as const).map(attribute);
  const daily = attribute("daily") !== undefined || day !== undefined;
  if (daily && code !== undefined) throw new Unsupported("give a code or a daily, not both");
  const options = optionsOf(attribute);
  if (firstDay !== undefined) toDay(firstDay);
  const current = today(tz);

  const choice = choiceOf(request);
  const random = !given && !daily && code === undefined;
  // Before anything is awaited, so that the order is the page's and not that of the downloads.
  const slot = random && claimSlot(name, request);
  const make = (game: Game): Puzzle | Promise<Puzzle> => {
    if (given) return game.fromDict(data);
    if (slot) return randomPuzzle(game, slot, request);
    return daily
      ? game.background.daily(day ?? current, choice)
      : game.background.generate(code, choice);
  };
  const openIn = async (game: Game): Promise<Opened> => {
    const [puzzle, kind] = await withBoard(game, make(game));
    // The id in JSON from outside need not be that of its board.
    const key = given ? `${game.name}.given.${checksum(puzzle.toDict())}` : puzzle.id!;
    return {
      kept: new KeptAttempt(game, puzzle, key, options),
      kind,
      caption: attribute("caption") ?? captionOf(game, puzzle, firstDay, attribute("edition-mark")),
      random,
      outdated: () => !given && daily && day === undefined && today(tz) !== current,
    };
  };

  const light = await lightGame(name, request);
  try {
    if (light) return await openIn(light);
  } catch (error) {
    // The whole game may have the puzzle, and if not its refusal lists all that can be had.
    if (!(error instanceof Unsupported)) throw error;
  }
  return openIn(await load(name));
}
