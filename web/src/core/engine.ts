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

/** Kept from call to call, as making buffers takes longer than a quick call itself. */
let scratch = new Uint8Array(1024);
let view = new DataView(scratch.buffer);

function encode(args: readonly Argument[]): Uint8Array {
  let end = 0;
  const add = (value: Argument): void => {
    const [head, start] = [end, end + 9];
    // A code unit of text takes three bytes at most.
    const most = start + 3 * ((value as { length?: number } | null)?.length ?? 0);
    if (most > scratch.length) {
      const old = scratch;
      (scratch = new Uint8Array(2 * most)).set(old);
      view = new DataView(scratch.buffer);
    }
    const begin = (tag: number, number: bigint | boolean | number): void => {
      scratch[head] = tag;
      view.setBigUint64(head + 1, BigInt(number), true);
      end = tag === 2 ? start + Number(number) : start;
    };
    if (value === null) {
      begin(0, 0);
    } else if (typeof value === "string") {
      begin(2, encoder.encodeInto(value, scratch.subarray(start)).written);
    } else if (typeof value !== "object") {
      begin(1, value);
    } else if (ArrayBuffer.isView(value)) {
      scratch.set(value, start);
      begin(2, value.length);
    } else {
      begin(3, value.length);
      value.forEach(add);
    }
  };
  args.forEach(add);
  return scratch.slice(0, end);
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
