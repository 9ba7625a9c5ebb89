/** Makes a panic trap at once. Nothing shows its message, and the code that builds one is large. */

import binaryen from "binaryen";

/** Functions of Rust's library that never return. */
const PANICS = /panic_fmt|panic_bounds_check|slice_index_fail|len_mismatch_fail/;

/** Binaryen's types put this on a module, where it is not. */
const functions = (binaryen as unknown as binaryen.Module).Function;

/** A module that still has its functions' names, with a trap as the body of each of those. */
export function withBarePanics(bytes: Uint8Array): Uint8Array {
  const module = binaryen.readBinary(bytes);
  for (let index = 0; index < module.getNumFunctions(); index++) {
    const one = module.getFunctionByIndex(index);
    if (PANICS.test(binaryen.getFunctionInfo(one).name)) {
      functions.setBody(one, module.unreachable());
    }
  }
  const result = module.emitBinary();
  module.dispose();
  return result;
}
