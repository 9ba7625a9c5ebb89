/** The games, each fetched when it is first asked for. */

import { fields } from "./core/arguments.js";
import { Engine } from "./core/engine.js";
import { LoadFailed, Unsupported, quoted } from "./core/errors.js";
import { parseId } from "./core/ids.js";
import { readAsset } from "./core/platform.js";
import type { Game, Puzzle } from "./core/types.js";
import { GAMES } from "./games.js";

type Adapter = () => Promise<{ default: (engine: Engine) => Game | Promise<Game> }>;

export type GameName = keyof typeof GAMES;

/** The type of a game by its name, with its own board, view and extra verbs. */
export type GameOf<Name extends GameName> = Awaited<
  ReturnType<Awaited<ReturnType<(typeof GAMES)[Name][0]>>["default"]>
>;

const loaded = new Map<string, Promise<Game>>();

/** The ids of the games, sorted. None of them is fetched. */
export function games(): GameName[] {
  return (Object.keys(GAMES) as GameName[]).sort();
}

async function fetchGame(name: GameName): Promise<Game> {
  const [adapter, wasm]: [Adapter, () => URL] = GAMES[name];
  try {
    const compiled = readAsset(wasm()).then((bytes) => WebAssembly.compile(bytes));
    const [{ default: create }, module] = await Promise.all([adapter(), compiled]);
    return await create(new Engine(module, new URL("./assets/worker.js", import.meta.url)));
  } catch (cause) {
    loaded.delete(name);
    throw new LoadFailed(`${name} could not be loaded: ${String(cause)}`, { cause });
  }
}

/** A game, ready to use. Every call for one name gives the same object. */
export function load<Name extends GameName>(name: Name): Promise<GameOf<Name>>;
export function load(name: string): Promise<Game>;
export async function load(name: unknown): Promise<Game> {
  const known = games().find((game) => typeof name === "string" && game === name.toLowerCase());
  if (known === undefined) {
    throw new Unsupported(`there is no game ${quoted(name)}; the games are: ${games().join(", ")}`);
  }
  if (!loaded.has(known)) loaded.set(known, fetchGame(known));
  return loaded.get(known)!;
}

/** The puzzle that an id of any game stands for. */
export async function replay(id: string): Promise<Puzzle> {
  return (await load(parseId(id).game)).background.replay(id);
}

/** A puzzle of any game, from its `toDict()`. */
export async function fromDict(data: unknown): Promise<Puzzle> {
  return (await load(fields(data, "a puzzle", "game", "board").game as string)).fromDict(data);
}
