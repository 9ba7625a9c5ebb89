/** The programs that the tests in browsers start. Run as a script, it says which of them to install. */

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

const GECKODRIVER = "cargo install geckodriver, or micromamba install -c conda-forge geckodriver";

/** The names that each may have on the PATH, and how to get it. */
const PROGRAMS = {
  CHROMIUM: [["chromium", "chromium-browser", "google-chrome"], "apt-get install chromium"],
  CHROMEDRIVER: [["chromedriver"], "apt-get install chromium-driver"],
  FIREFOX: [["firefox-esr", "firefox"], "apt-get install firefox-esr"],
  GECKODRIVER: [["geckodriver"], GECKODRIVER],
  WEBKITDRIVER: [["WebKitWebDriver"], "apt-get install webkit2gtk-driver"],
  XVFB: [["Xvfb"], "apt-get install xvfb"],
  NGINX: [["nginx"], "apt-get install nginx"],
  OPENSSL: [["openssl"], "apt-get install openssl"],
} as const;

type Program = keyof typeof PROGRAMS;

function find(program: Program): string | undefined {
  const folders = process.env.PATH?.split(delimiter) ?? [];
  const usual = PROGRAMS[program][0].flatMap((name) => folders.map((one) => join(one, name)));
  const named = process.env[program];
  return (named ? [named] : usual).find(existsSync);
}

function advice(program: Program): string {
  const [[name], install] = PROGRAMS[program];
  const named = process.env[program];
  if (named) return `${program} is ${named}, but there is no such file`;
  return `${name} is not on the PATH: run ${install}, or set ${program} to its path`;
}

/** Where a program is. The variable of the same name outranks the PATH. */
export function pathOf(program: Program): string {
  const path = find(program);
  if (!path) throw new Error(advice(program));
  return path;
}

if (process.argv[1] === import.meta.filename) {
  const missing = (Object.keys(PROGRAMS) as Program[]).filter((program) => !find(program));
  for (const program of missing) console.error(advice(program));
  process.exitCode = missing.length ? 1 : 0;
}
