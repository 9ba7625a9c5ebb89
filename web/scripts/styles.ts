/** Minifies the style sheets that the source holds as template literals, which no minifier touches. */

import type { Plugin } from "rolldown";
import { parseAst } from "rolldown/parseAst";

interface Span {
  readonly start: number;
  readonly end: number;
}

/** A line that holds a declaration. Only a style sheet's template has several lines. */
const DECLARATION = /\n.*[\w-]: .+;/;

/** Takes out the white space and the leading zeros that have no meaning, but not from strings. */
export const squeeze = (css: string): string =>
  css.replace(
    /("[^"\n]*")|\s*(?:;\s*(?=\}))?([{};,>])\s*|(:)\s+|(\s)\s*|\b0(?=\.\d)/g,
    (_, text?: string, mark?: string, colon?: string, space?: string) =>
      text ?? mark ?? colon ?? (space ? " " : ""),
  );

/** The literal parts of each style sheet under a node of the syntax tree. */
function sheetsIn(node: unknown): (Span & { value: { raw: string } })[] {
  if (typeof node !== "object" || node === null) return [];
  const { quasis = [] } = node as { quasis?: ReturnType<typeof sheetsIn> };
  if (quasis.some(({ value }) => DECLARATION.test(value.raw))) return quasis;
  return Object.values(node).flatMap(sheetsIn);
}

export const minifyStyles: Plugin = {
  name: "minify-styles",
  transform: {
    filter: { id: /\.ts$/, code: /[sS]tyle = `/ },
    handler: (code) =>
      sheetsIn(parseAst(code, { lang: "ts" })).reduceRight(
        (text, { start, end, value: { raw } }) =>
          text.slice(0, start) +
          text.slice(start, end).replace(raw, () => squeeze(raw)) +
          text.slice(end),
        code,
      ),
  },
};
