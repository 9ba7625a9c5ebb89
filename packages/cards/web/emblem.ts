import { svg } from "#element/dom";
import { label } from "#site/emblems";

/** A card in an emblem. One with no face lies face down. */
export function card(x: number, y: number, face: string, style = "", width = 26): SVGElement[] {
  const box = { x, y, width, height: width * 1.4, rx: 3, class: `edged ${face ? "" : "hue"}` };
  return [svg("rect", box), label(x + width / 2, y + width * 0.28, width * 0.42, face, style)];
}
