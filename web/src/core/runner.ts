/** An instance of an engine, on the page or in a worker. `seedcore::wasm` is its far side. */

interface Exports {
  readonly memory: WebAssembly.Memory;
  reserve(length: number): number;
  call(): number;
}

const decoder = new TextDecoder();

export class Runner {
  #exports: Exports | undefined;

  constructor(private readonly module: WebAssembly.Module) {}

  /** The reply, as JSON text. */
  run(request: Uint8Array): string {
    try {
      return this.#exchange(request);
    } catch (error) {
      // A trap, such as running out of memory, leaves the instance in no state to go on.
      this.#exports = undefined;
      return JSON.stringify(["PuzzleError", `the engine stopped: ${String(error)}`]);
    }
  }

  #exchange(request: Uint8Array): string {
    const engine = (this.#exports ??= new WebAssembly.Instance(this.module)
      .exports as unknown as Exports);
    // Either call may grow the memory, which detaches every earlier view of it.
    const from = (place: number) => new Uint8Array(engine.memory.buffer, place >>> 0);
    from(engine.reserve(request.length)).set(request);
    const reply = from(engine.call());
    return decoder.decode(reply.subarray(0, reply.indexOf(0)));
  }
}
