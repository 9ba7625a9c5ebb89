/** Reads what a player puts in the code box. */

import { addDays, toDay } from "../../src/core/days.js";
import { quoted } from "../../src/core/errors.js";
import { spellId, spellTechnique } from "../../src/core/ids.js";
import { type Day, type Game, type GameName, Unsupported, load, parseId } from "../../src/index.js";
import { CATALOGUE, IN_ORDER } from "./catalogue.js";
import { readCode } from "./codes.js";
import { dailyIds } from "./dailies.js";
import { FIRST_DAY } from "./days.js";
import { levelsOf, makersOf, usualVariant } from "./kinds.js";

/** A code or a day, which needs a variant and a level to be a puzzle. */
export interface Wanted {
  readonly game: Game;
  readonly seed: string;
  readonly edition: number;
  readonly variant?: string | undefined;
}

const LINK = /#(\/[\w./-]*\w)|:\/\/[^\s#]*#([\w-]+)/;
const ID = /\w+\.[\w-]+\.[\w-]+\.\d+\.[\w-]+/;
const MONTHS = "jan feb mar apr may jun jul aug sep oct nov dec".split(" ");
const DATE = new RegExp(`\\b(${MONTHS.join("|")}) (\\d\\d?),? (\\d{4})\\b`);

const wordsOf = (text: string): string[] => text.match(/[^ ·,]+/g) ?? [];

/** A kind that is newer than the code's edition has no earlier puzzle to keep. */
export function idOf(
  { game, seed, edition }: Wanted,
  variant: string,
  level: string,
): string | null {
  const maker = makersOf(game, variant, level).find((number) => number >= edition);
  return maker ? spellId({ game: game.name, variant, level, edition: maker, seed }) : null;
}

/** A caption in lower case, from which each part is taken once it is understood. */
class Caption {
  constructor(public rest: string) {}

  /** The pattern's groups, or none. */
  take(pattern: RegExp): (string | undefined)[] {
    const [whole, ...groups] = pattern.exec(this.rest) ?? [];
    if (whole !== undefined) this.rest = this.rest.replace(pattern, " ");
    return groups;
  }

  /** A title alone, such as TAKUZU, is a code. */
  takeGame(): GameName | undefined {
    const title = (game: GameName): string => CATALOGUE[game].title.toLowerCase();
    const game = IN_ORDER.find((name) => this.rest.startsWith(title(name)));
    if (!game || !/^[ :·]|[#·]/.test(this.rest.slice(title(game).length))) return undefined;
    this.rest = this.rest.slice(title(game).length).replace(/^:/, "");
    return game;
  }

  takeDay(): Day | undefined {
    const [number] = this.take(/\bdaily(?: ?#(\d{1,6})\b| (?=·|\d{4}-|\w{3} \d\d?,))/);
    const [month, date = "", year] = this.take(DATE);
    const [written] = this.take(/\b(\d{4}-\d\d-\d\d)\b/);
    const twoDigits = (figure: number | string): string => String(figure).padStart(2, "0");
    const days = new Set([
      number && addDays(FIRST_DAY, Number(number) - 1),
      month && toDay([year, twoDigits(MONTHS.indexOf(month) + 1), twoDigits(date)].join("-")),
      written && toDay(written),
    ]);
    days.delete(undefined);
    if (days.size > 1) throw new Unsupported(`that names two days: ${[...days].join(" and ")}`);
    return [...days][0];
  }

  /** What follows the #, or else everything, but for the levels and variants among it. */
  takeCode(game: Game): string {
    const [marked] = this.take(/(?:puzzle ?)?#(.*)/);
    const words = wordsOf(marked ?? this.take(/(.*)/)[0]!);
    const known = Object.entries(game.variants).flat(2);
    const code = words.filter((word) => !known.includes(word));
    // HARD is a code too.
    if (!code.length) return words.join(" ").toUpperCase();
    this.rest += ` ${words.filter((word) => known.includes(word)).join(" ")}`;
    return code.join(" ").toUpperCase();
  }

  /** All that is left has to be a level, a variant and a technique of the game. */
  takeKind(game: Game): { variant?: string | undefined; level?: string | undefined } {
    const [technique] = this.take(/\bteaches ([^·]+)/);
    const words = wordsOf(this.rest);
    const level = words.find((word) => Object.values(game.variants).flat().includes(word));
    const [variant, ...more] = words.filter((word) => word !== level);
    if (more.length) {
      throw new Unsupported(`${quoted(words.join(" "))} is not a level and a kind of ${game.name}`);
    }
    if (!technique) return { variant, level };
    return {
      variant: `${variant ?? usualVariant(game)}-${spellTechnique(technique.trim())}`,
      level,
    };
  }
}

/** The fragment of a puzzle whose level is named. As in a caption, the usual variant need not be. */
function fragmentOf(wanted: Wanted, level: string): string {
  const { game, variant = usualVariant(game) } = wanted;
  const id = idOf(wanted, variant, level);
  if (id) return `/${id}`;
  throw new Unsupported(`${game.name} has no ${level} ${variant} in that edition`);
}

/**
 * The fragment that opens what was typed on a game's page, or else the code whose level is still to
 * be asked for. Throws on text that names no puzzle.
 */
export async function readTyped(typed: string, shown: Game): Promise<string | Wanted> {
  const [, path, payload] = LINK.exec(typed) ?? [];
  const [id] = ID.exec(typed) ?? [];
  if (path ?? payload) return (path ?? payload)!;
  if (id) return `/${spellId(parseId(id))}`;
  if (typed.includes("://"))
    throw new Unsupported("that link names no puzzle: it needs its # part");

  const caption = new Caption(typed.toLowerCase().replace(/\s+/g, " ").trim());
  const name = caption.takeGame();
  const game: Game = name ? await load(name) : shown;
  const [number] = CATALOGUE[game.name as GameName].campaign
    ? caption.take(/^ ?level (\d+)\b/)
    : [];
  if (number) return `/${game.name}/levels/${number}`;
  const [named] = caption.take(/\bedition (\d+)\b/);
  const day = caption.takeDay();
  const code = day ? { seed: day, edition: 1 } : readCode(caption.takeCode(game));
  const edition = named ? Number(named) : code.edition;
  if (!game.editions.includes(edition)) {
    const asker = named ? "it asks" : "the zeros at its end ask";
    throw new Unsupported(`${asker} for edition ${edition}, which is not here`);
  }
  const { variant, level } = caption.takeKind(game);
  const wanted = { game, seed: code.seed, edition, variant };
  if (day && !named) {
    const daily = parseId(dailyIds(game.name, day)[0]!);
    const kind = [level ?? daily.level, variant ?? (level ? usualVariant(game) : daily.variant)];
    if (kind.join() === [daily.level, daily.variant].join()) return `/${game.name}/${day}`;
  }
  // This also refuses a variant that the game lacks.
  const levels = levelsOf(game, variant ?? usualVariant(game));
  const settled = levels.length === 1 && (variant ?? Object.keys(game.variants).length === 1);
  return level || settled ? fragmentOf(wanted, level ?? levels[0]!) : wanted;
}
