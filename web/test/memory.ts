/** A search that spends its whole default budget must fit a phone. */

import { readFileSync } from "node:fs";
import { join } from "node:path";

import { expect, vi } from "vitest";

import { ASSETS } from "../scripts/paths.js";
import { Engine } from "../src/core/engine.js";

export const MEMORY_LIMIT = 100 * 2 ** 20;

/** The bytes of a fresh engine's memory, which never shrinks, after some work. */
export function peakMemory(game: string, work: (engine: Engine) => void): number {
  const module = new WebAssembly.Module(readFileSync(join(ASSETS, `${game}.wasm`)));
  const instance = new WebAssembly.Instance(module);
  const spy = vi.spyOn(WebAssembly, "Instance").mockImplementation(function () {
    return instance;
  });
  try {
    work(new Engine(module, new URL("about:blank")));
    expect(spy).toHaveBeenCalledOnce();
  } finally {
    spy.mockRestore();
  }
  const bytes = (instance.exports.memory as WebAssembly.Memory).buffer.byteLength;
  console.info(`${game}: ${Math.ceil(bytes / 2 ** 20)} MiB`);
  return bytes;
}
