/** `--w` is the figure's width in the drawing's units, of which a side has 100. */
export const trianglesStyle = `
.trigon { --taken: 3.75rem; display: flex; flex-direction: column; }
@media not ((hover: hover) and (min-width: 56rem)) { .trigon { max-height: max(26rem, 100svh - 15rem); } }
.trigon .gauge.wanted { width: min(100%, var(--sp-board-size) * 0.85); }
.trigon .viewport:not([data-zoomed]) .scroller { border-color: transparent; background: none; }
.trigon > .scrolling { display: flex; min-height: 3.3rem; margin-top: 0.5rem; }
.trigon > .scrolling [data-more] { background: none; --left: calc(100% - 0.875rem); }
.figure {
  container-type: inline-size; position: relative; width: calc(var(--side) * var(--w) / 50);
  user-select: none; -webkit-user-select: none; touch-action: manipulation;
  -webkit-tap-highlight-color: transparent;
}
.figure svg { display: block; }
:where(.figure) path { fill: var(--sp-surface); stroke: var(--sp-line); stroke-width: 1.5; }
.figure :where(.down) { fill: var(--sp-peer); }
.trigon[data-shaded] path:where([data-near]) { fill: var(--sp-accent-soft); }
.trigon .figure path[data-hint] { fill: var(--sp-hint-soft); }
.trigon .figure path[data-fault] { fill: var(--sp-bad-soft); }
.figure .rim { fill: none; stroke: var(--sp-line-strong); stroke-width: 3.5; stroke-linecap: round; }
.figure text { fill: var(--sp-ink); text-anchor: middle; dominant-baseline: central; }
.figure .total { font-size: 21px; font-weight: 700; letter-spacing: -1.5px; }
.figure [data-fault] + .total { fill: var(--sp-bad); text-decoration: underline; }
.figure .ruler { fill: var(--sp-muted); font-size: 17px; }
[data-edge] {
  --unit: calc(100cqw / var(--w));
  position: absolute; left: calc(var(--x) * 100%); top: calc(var(--y) * 100%); translate: -50% -50%;
  display: grid; place-content: center; width: calc(50 * var(--unit)); aspect-ratio: 1;
  border-radius: 50%; cursor: pointer;
}
[data-edge] > span {
  display: grid; place-content: center; width: calc(28 * var(--unit)); aspect-ratio: 1;
  border: 1px solid var(--sp-muted); border-radius: 50%; background: var(--sp-surface);
  color: var(--sp-accent); font-size: calc(21 * var(--unit)); font-weight: 600; line-height: 1;
}
[data-edge] > span:empty { width: calc(19 * var(--unit)); }
[data-edge] > .pencil {
  display: flex; flex-wrap: wrap; place-content: center;
  width: calc(1.95em + 2px); min-height: 1.4em; aspect-ratio: auto; border-radius: 0.4em;
  color: var(--sp-muted); font-size: max(8.5px, 13 * var(--unit)); font-weight: 400; letter-spacing: -0.06em;
}
[data-edge] > .taught { width: calc(34 * var(--unit)); font-size: max(8.5px, 15 * var(--unit)); }
[data-edge] .pencil > span:not([data-role=pattern], [data-role=removed]) { min-width: 0; line-height: 0.9; }
[data-edge][data-fault] > span { border: 2px solid var(--sp-bad); color: var(--sp-bad); }
[data-edge][data-given] > span { background: var(--sp-ink); color: var(--sp-on-accent); }
.trigon:not([data-finished]) [data-cursor] > span { box-shadow: 0 0 0 2px var(--sp-accent); }
[data-edge]:is([data-hint], [data-role]) > span {
  outline: 2px dashed var(--role, var(--sp-hint)); color: var(--role, var(--sp-muted));
}
[data-edge][data-role=placed] > span { outline-style: solid; background: var(--sp-good-soft); }
[data-edge][data-role=tried] > span { background: var(--sp-tint-4); }
[data-edge]:is([data-role=tried], [data-role=supposed]) > span { border: 0; font-style: italic; }
[data-edge]:focus-visible { outline-offset: calc(-11 * var(--unit)); }
[data-edge]:focus-visible > span:empty { width: calc(28 * var(--unit)); }
.triples {
  display: flex; flex-wrap: wrap; justify-content: center; gap: 0.25rem;
  max-width: var(--sp-board-size); margin: 0; padding: 0; font-size: 0.8125rem;
  font-variant-numeric: tabular-nums;
}
.triples li {
  position: relative; display: flex; gap: 0.35em; padding: 0.1rem 0.4rem; border-radius: 0.4rem;
  border: 1px solid var(--sp-line); background: var(--sp-surface);
}
.triples b { color: var(--sp-accent); }
.trigon[data-shaded] li[data-near] { border-color: var(--sp-accent); background: var(--sp-accent-soft); }
[data-cut] li[data-near] { order: -1; }
[data-coached=below] .trigon { --taken: 3rem; max-height: none; }
[data-coached=below]:has(.trigon) > .message { min-height: 9rem; }
[data-coached] .trigon > .scrolling { height: 5.25rem; }
.triples li:has([data-move]) { flex-wrap: wrap; }
.triples span[data-move] { padding: 0 0.1em; border-radius: 0.3em; line-height: inherit; }
.triples [data-used] { color: var(--sp-muted); text-decoration: line-through 2px var(--sp-bad); }`;
