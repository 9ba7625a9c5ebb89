/** The card table. `--w` is a card's width, from which every other size follows. A long column closes up. */
export const tableStyle = `
.table {
  container-type: inline-size; isolation: isolate;
  width: min(100%, var(--sp-board-size) * 1.2); border-radius: var(--sp-radius);
  background: var(--sp-table) radial-gradient(at 50% 20%, #ffffff1a, transparent 75%);
  user-select: none; -webkit-user-select: none; -webkit-touch-callout: none;
  touch-action: manipulation; -webkit-tap-highlight-color: transparent;
}
.felt {
  --gap: 1cqw; --w: calc((100cqw - var(--gap) * (var(--columns) + 2)) / var(--columns));
  --h: calc(var(--w) * 1.4); --step: max(var(--w) * 0.38, min(1.6rem, var(--w) * 0.62));
  --index: min(var(--step) * 0.8, var(--w) * 0.44);
  display: grid; gap: calc(var(--w) * 0.25) var(--gap); padding: calc(var(--gap) * 1.5);
  grid-template: var(--h) minmax(calc(var(--h) + var(--step) * 9), auto) /
    repeat(var(--columns), var(--w));
}
.outlook p { margin: 0; text-align: center; }
.pile { position: relative; grid-area: 1 / var(--across); }
.pile.column {
  --back: calc(var(--w) * 0.16); grid-row: 2; padding-bottom: var(--h);
  --fitting: calc((var(--step) * 9 - var(--back) * var(--down)) / var(--steps));
}
.table .slot, .table .card {
  position: absolute; top: 0; left: 0; width: var(--w); height: var(--h);
  border-radius: calc(var(--w) * 0.1); forced-color-adjust: none;
}
.table .slot {
  display: grid; place-content: center; border: 1.5px solid #ffffff73; background: #00000021;
  color: #ffffff8c; font-size: calc(var(--w) * 0.45);
}
.waste .slot { border-color: transparent; }
.table .card {
  border: 1px solid #00000059; background: var(--sp-card); color: var(--sp-card-black);
}
.table .card[data-red] { color: var(--sp-card-red); }
.table .card[role] { box-shadow: 0 -1px 3px #00000026; cursor: grab; touch-action: pinch-zoom; }
.column .card { position: relative; margin-bottom: calc(clamp(var(--index) * 1.02, var(--fitting), var(--step)) - var(--h)); }
.column .card.back { margin-bottom: calc(var(--back) - var(--h)); }
.column .card:last-child { margin-bottom: calc(-1 * var(--h)); }
.waste .card { left: calc(var(--fan) * var(--w) * 0.5); }
.waste .card:not(:last-child) .suit { top: var(--step); right: auto; left: 7%; }
.waste .card:not(:last-child) .pip { display: none; }
.table .card.back, .table .slot[data-count] {
  border: 1px solid #00000059; box-shadow: inset 0 0 0 calc(var(--w) * 0.05) var(--sp-card);
  background: var(--sp-card-back)
    repeating-linear-gradient(45deg, #ffffff24 0 2px, transparent 2px 7px);
}
.stock .slot { color: #fff; cursor: pointer; }
.slot[data-count] .icon { display: none; }
.slot[data-count]::after {
  content: attr(data-count); padding: 0.1em 0.3em; border-radius: 1em;
  background: var(--sp-card-back); font-size: 0.7em; font-weight: 700;
}
.card .rank {
  position: absolute; top: 0; left: 6%; font-size: var(--index); font-weight: 700;
  line-height: 1.2; letter-spacing: -0.1em;
}
.card[data-card^=T] .rank { left: 2%; scale: 0.84 1; transform-origin: left; }
.table .suit, .table .pip { fill: currentColor; }
.card .suit {
  position: absolute; top: calc(var(--index) * 0.2); right: 5%; width: calc(var(--index) * 0.8);
}
.card .pip { position: absolute; bottom: 9%; left: 19%; width: 62%; }
.card .court {
  bottom: 5%; left: 8%; width: 84%; padding: 5% 14%; border-radius: 12%;
  background: color-mix(in srgb, currentColor 12%, transparent);
}
.slot .pip { width: calc(var(--w) * 0.5); }
.table .felt [data-held] { background: #cfdcff; box-shadow: 0 0 0 2px #2347c5; }
.table .felt [data-open] { box-shadow: 0 0 0 2px var(--sp-table), 0 0 0 4px #fff; }
.table .felt [data-hinted], .table .felt [data-goal] { outline: 3px dashed #ffc933; }
.table .felt .card[data-hinted] { background: #fff6d6; outline-style: solid; }
.table .felt [data-dragged] { z-index: 3; box-shadow: 0 4px 12px #00000066; cursor: grabbing; }
.table .felt :focus-visible {
  outline: var(--sp-focus-width) solid #fff; outline-offset: 1px;
  box-shadow: 0 0 0 1px #000, inset 0 0 0 2px #000;
}`;
