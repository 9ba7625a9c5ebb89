/** The games to build and test: those in SEEDPUZZLES_GAMES, with commas between them, or all. */

import { FOLDERS, type Folder } from "./folders.js";

export function folderOf(game: string): Folder {
  if (Object.hasOwn(FOLDERS, game)) return FOLDERS[game]!;
  throw new Error(`there is no game ${game}; the games are: ${Object.keys(FOLDERS).join(", ")}`);
}

/** Games, with the others of their packages, whose tests they share. */
export function withSiblings(games: readonly string[]): string[] {
  const packages = games.map((game) => folderOf(game).package);
  return Object.keys(FOLDERS).filter((game) => packages.includes(folderOf(game).package));
}

const named = process.env.SEEDPUZZLES_GAMES?.match(/[^\s,]+/g);

export const CHOSEN = withSiblings(named ?? Object.keys(FOLDERS));

/**
 * Patterns from the repository's root for the test files that end in `.KIND.ts`. Those in `general`
 * take examples from any game, so when games are named only its `games` folder is run.
 */
export function testFiles(general: string, kind: string): string[] {
  const own = new Set(CHOSEN.map((game) => `${folderOf(game).package}/web`));
  return [named ? `${general}/games` : general, ...own].map((path) => `${path}/**/*.${kind}.ts`);
}
