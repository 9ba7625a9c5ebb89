/** Builds the demo site into site/dist, around the engines that scripts/wasm.ts built. */

import { createHash } from "node:crypto";
import {
  cpSync,
  existsSync,
  readFileSync,
  readdirSync,
  renameSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { join, relative, sep } from "node:path";

import { build, transform } from "esbuild";

import { FOLDERS } from "../scripts/folders.js";
import { licences } from "../scripts/licences.js";
import { ASSETS, ROOT } from "../scripts/paths.js";
import { buildWorker } from "../scripts/worker.js";
import { tokens } from "../src/element/tokens.js";

const SITE = import.meta.dirname;
const SCRIPT = { bundle: true, target: "es2023", minify: true } as const;

const read = (...path: string[]): string => readFileSync(join(...path), "utf8");
const sha256 = (content: Buffer | string) => createHash("sha256").update(content);

/** Each file in a folder, by its path from there, with its hash as `fetch` checks one. */
function digests(folder: string): Record<string, string> {
  const files = readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name));
  const digest = (file: string): [string, string] => [
    relative(folder, file).replaceAll(sep, "/"),
    `sha256-${sha256(readFileSync(file)).digest("base64")}`,
  ];
  return Object.fromEntries(files.sort().map(digest));
}

/**
 * All but the page and the service worker goes in a folder that is named after its content. No
 * address then means two things, so no cache can give a page another release's file.
 */
export async function buildSite(out: string, { assets = ASSETS } = {}): Promise<string> {
  const draft = join(out, "draft");
  rmSync(out, { recursive: true, force: true });
  await build({
    ...SCRIPT,
    entryPoints: { main: join(SITE, "src/main.ts") },
    outdir: draft,
    format: "esm",
    splitting: true,
  });
  const ofGames = Object.values(FOLDERS).map(({ web }) => join(ROOT, web, "site.css"));
  const sheets = [join(SITE, "site.css"), join(SITE, "progress.css"), ...ofGames]
    .filter(existsSync)
    .map((file) => read(file));
  const style = [tokens((condition) => `:root${condition}`), ...sheets].join("\n");
  const { code } = await transform(style, { loader: "css", minify: true });
  writeFileSync(join(draft, "site.css"), code);
  writeFileSync(join(draft, "licences.txt"), licences());
  cpSync(join(SITE, "icon.svg"), join(draft, "icon.svg"));
  cpSync(assets, join(draft, "assets"), { recursive: true });

  const [files, template] = [digests(draft), read(SITE, "index.html")];
  const name = sha256(JSON.stringify([files, template]))
    .digest("hex")
    .slice(0, 16);
  const page = template.replaceAll("RELEASE", name);
  renameSync(draft, join(out, name));
  writeFileSync(join(out, "index.html"), page);
  await build({
    ...SCRIPT,
    entryPoints: [join(SITE, "worker/service-worker.ts")],
    outdir: out,
    define: { RELEASE: JSON.stringify({ name, page, files }) },
  });
  return name;
}

if (process.argv[1] === import.meta.filename) {
  await buildWorker();
  await buildSite(join(SITE, "dist"));
}
