/** For the benchmark: answers each line of ids with the seconds that the bundle takes on them. */

import { join } from "node:path";
import { createInterface } from "node:readline";
import { pathToFileURL } from "node:url";

import type * as Library from "../src/index.js";
import { DIST } from "./paths.js";

const bundle = pathToFileURL(join(DIST, "index.js")).href;
const { load, parseId } = (await import(bundle)) as typeof Library;

for await (const line of createInterface(process.stdin)) {
  const ids = JSON.parse(line) as string[];
  const game = await load(parseId(ids[0]!).game);
  const start = process.cpuUsage();
  for (const id of ids) game.replay(id);
  const { user, system } = process.cpuUsage(start);
  console.log((user + system) / 1e6);
}
