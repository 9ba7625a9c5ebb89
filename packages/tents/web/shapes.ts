/** SVG paths in a cell of 100 by 100, as in the pictures of the Python package. */

export const GRASS = "M42 65q-2-12-12-19q12 3 16 13q-1-15 7-27q-2 15 0 27q5-11 17-14q-10 8-11 20z";
export const TENT = "M50 16l38 66h-27l-11-30-11 30h-27z";
export const CROWN = "M31 66a15 15 0 0 1-3-29a22.1 22.1 0 1 1 44 0a15 15 0 0 1-3 29z";
export const TRUNK = "M50 46v41M50 60l10-9M38 87h24";
