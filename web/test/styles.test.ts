/** What every style sheet of the browser package and of the games must do. */

import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";

import { expect, test } from "vitest";

import { FOLDERS } from "../scripts/folders.js";
import { ROOT } from "../scripts/paths.js";
import { squeeze } from "../scripts/styles.js";

test("`user-select` always has its `-webkit-` twin, the only one that Safari knows", () => {
  const games = Object.values(FOLDERS).map(({ web }) => web.replace(/(?<=\/web)\/.*/, ""));
  const values = (text: string, property: RegExp) =>
    Array.from(text.matchAll(property), ([, value]) => value);
  const rules = [...new Set(["web/src", "web/site", ...games])]
    .flatMap((folder) =>
      readdirSync(join(ROOT, folder), { recursive: true, encoding: "utf8" })
        .filter((path) => /\.(ts|css)$/.test(path) && !path.startsWith("dist"))
        .map((path) => join(ROOT, folder, path)),
    )
    .flatMap((path) => readFileSync(path, "utf8").split("}"))
    .filter((rule) => rule.includes("user-select"));
  expect(rules.length).toBeGreaterThan(3);
  for (const rule of rules) {
    expect(values(rule, /-webkit-user-select: (\w+)/g), rule).toEqual(
      values(rule, /(?<!-)user-select: (\w+)/g),
    );
  }
});

test("minifying keeps strings, sums and the spaces that are combinators", () => {
  const sheet = `
.a :is(b, c) > d { content: "x, y: z"; width: calc(1px + 2px);
  margin: 0 0.5rem 10.5px; }
@media (hover: hover) { .e { top: 0; } }`;
  expect(squeeze(sheet)).toBe(
    ' .a :is(b,c)>d{content:"x, y: z";width:calc(1px + 2px);margin:0 .5rem 10.5px}' +
      "@media (hover:hover){.e{top:0}}",
  );
});
