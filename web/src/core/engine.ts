/** A game's WebAssembly module, as its adapter calls it. */

import {
  BudgetExceeded,
  IllegalMove,
  InvalidPuzzle,
  MultipleSolutions,
  NoSolution,
  PuzzleError,
  Unsupported,
} from "./errors.js";
import { Runner } from "./runner.js";
import { Thread } from "./thread.js";

/** What an engine's function can take: see `seedcore::wasm::request`. Numbers are whole. */
export type Argument = null | boolean | number | bigint | string | Uint8Array | readonly Argument[];

const ERRORS: Partial<Record<string, typeof PuzzleError>> = {
  BudgetExceeded,
  IllegalMove,
  InvalidPuzzle,
  MultipleSolutions,
  NoSolution,
  Unsupported,
};

const encoder = new TextEncoder();

function encode(args: readonly Argument[]): Uint8Array {
  const parts: [tag: number, number: bigint | number, content?: Uint8Array][] = [];
  const add = (value: Argument): void => {
    if (typeof value === "string") value = encoder.encode(value);
    if (value === null) parts.push([0, 0]);
    else if (typeof value !== "object") parts.push([1, BigInt(value)]);
    else if (ArrayBuffer.isView(value)) parts.push([2, value.length, value]);
    else {
      parts.push([3, value.length]);
      value.forEach(add);
    }
  };
  args.forEach(add);
  const bytes = new Uint8Array(parts.reduce((sum, part) => sum + 9 + (part[2]?.length ?? 0), 0));
  const view = new DataView(bytes.buffer);
  let place = 0;
  for (const [tag, number, content = []] of parts) {
    bytes[place] = tag;
    view.setBigUint64(place + 1, BigInt(number), true);
    bytes.set(content, place + 9);
    place += 9 + content.length;
  }
  return bytes;
}

function decode(reply: string): unknown {
  const [error, value] = JSON.parse(reply) as [string | null, unknown];
  if (error === null) return value;
  throw new (ERRORS[error] ?? PuzzleError)(value as string);
}

/** A run of `inBackground`: the worker's replies so far, and the request that it needs next. */
interface Errand {
  readonly replies: Map<string, string>;
  wanted?: Uint8Array | undefined;
}

/* eslint-disable @typescript-eslint/no-unnecessary-type-parameters -- A caller names the reply. */
export class Engine {
  readonly #runner: Runner;
  readonly #thread: Thread;
  #errand: Errand | undefined;

  constructor(module: WebAssembly.Module, workerScript: URL) {
    this.#runner = new Runner(module);
    this.#thread = new Thread(workerScript, module);
  }

  /** Calls a function that is always quick. */
  call<T>(name: string, ...args: Argument[]): T {
    return decode(this.#runner.run(encode([name, ...args]))) as T;
  }

  /** Calls a function that may take long. Under `inBackground`, the worker runs it. */
  search<T>(name: string, ...args: Argument[]): T {
    const errand = this.#errand;
    if (!errand) return this.call(name, ...args);
    const request = encode([name, ...args]);
    const reply = errand.replies.get(request.join());
    if (reply !== undefined) return decode(reply) as T;
    errand.wanted ??= request;
    throw new Error("the worker has yet to answer");
  }

  /**
   * The result of `work`, with its searches run in the worker. At each new search `work` is
   * abandoned, and it starts again once the reply is in, so it must make the same calls each time.
   * Thus an adapter is written once, and the worker needs no game's code.
   */
  async inBackground<T>(work: () => T, signal?: AbortSignal): Promise<T> {
    const replies = new Map<string, string>();
    for (;;) {
      signal?.throwIfAborted();
      const errand: Errand = (this.#errand = { replies });
      try {
        const result = work();
        if (!errand.wanted) return result;
      } catch (error) {
        if (!errand.wanted) throw error;
      } finally {
        this.#errand = undefined;
      }
      replies.set(errand.wanted.join(), await this.#thread.run(errand.wanted, signal));
    }
  }
}
