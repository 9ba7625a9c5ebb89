/** The games, each fetched when it is first asked for. */

import { fields } from "./core/arguments.js";
import { Engine } from "./core/engine.js";
import { LoadFailed, Unsupported, quoted } from "./core/errors.js";
import { parseId } from "./core/ids.js";
import { readAsset } from "./core/platform.js";
import type { Game, Puzzle } from "./core/types.js";
import { GAMES, LIGHT } from "./games.js";

type Adapter = () => Promise<{ default: (engine: Engine) => Game | Promise<Game> }>;

export type GameName = keyof typeof GAMES;

/** The type of a game by its name, with its own board, view and extra verbs. */
export type GameOf<Name extends GameName> = Awaited<
  ReturnType<Awaited<ReturnType<(typeof GAMES)[Name][0]>>["default"]>
>;

/** By the address of the engine. */
const loaded = new Map<string, Promise<Game>>();

/** The ids of the games, sorted. None of them is fetched. */
export function games(): GameName[] {
  return (Object.keys(GAMES) as GameName[]).sort();
}

async function fetchGame(name: GameName, wasm: URL): Promise<Game> {
  const adapter: Adapter = GAMES[name][0];
  try {
    const compiled = readAsset(wasm).then((bytes) => WebAssembly.compile(bytes));
    const [{ default: create }, module] = await Promise.all([adapter(), compiled]);
    return await create(new Engine(module, new URL("./assets/worker.js", import.meta.url)));
  } catch (cause) {
    loaded.delete(wasm.href);
    throw new LoadFailed(`${name} could not be loaded: ${String(cause)}`, { cause });
  }
}

function loadWith(name: GameName, wasm: URL): Promise<Game> {
  if (!loaded.has(wasm.href)) loaded.set(wasm.href, fetchGame(name, wasm));
  return loaded.get(wasm.href)!;
}

function knownName(name: unknown): GameName {
  const known = games().find((game) => typeof name === "string" && game === name.toLowerCase());
  if (known) return known;
  throw new Unsupported(`there is no game ${quoted(name)}; the games are: ${games().join(", ")}`);
}

/** A game, ready to use. Every call for one name gives the same object. */
export function load<Name extends GameName>(name: Name): Promise<GameOf<Name>>;
export function load(name: string): Promise<Game>;
export async function load(name: unknown): Promise<Game> {
  const known = knownName(name);
  return loadWith(known, GAMES[known][1]());
}

/**
 * A game on a light engine that has this edition and level. It is null if there is none, or if the
 * whole game has been asked for already. What such an engine lacks, it refuses with `Unsupported`.
 */
export function loadLight(name: string, edition: unknown, level?: string): Promise<Game> | null {
  const known = knownName(name);
  const light = LIGHT[known]?.find(
    ([, number, levels]) => number === edition && (!level || !levels || levels.includes(level)),
  );
  return light && !loaded.has(GAMES[known][1]().href) ? loadWith(known, light[0]()) : null;
}

/** The puzzle that an id of any game stands for. */
export async function replay(id: string): Promise<Puzzle> {
  return (await load(parseId(id).game)).background.replay(id);
}

/** A puzzle of any game, from its `toDict()`. */
export async function fromDict(data: unknown): Promise<Puzzle> {
  return (await load(fields(data, "a puzzle", "game", "board").game as string)).fromDict(data);
}
