/** The paths that the scripts share. */

import { createRequire } from "node:module";
import { join, resolve } from "node:path";

export const WEB = resolve(import.meta.dirname, "..");
export const ROOT = resolve(WEB, "..");
/** What the library fetches at run time. It lies beside the source as it will beside the bundle. */
export const ASSETS = join(WEB, "src/assets");
export const DIST = join(WEB, "dist");

/** The path of a file in an installed package. */
export const installed = (file: string): string => createRequire(import.meta.url).resolve(file);
export const TSC = installed("typescript/bin/tsc");
