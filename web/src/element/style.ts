/**
 * The look of the frame.
 *
 * A sideways swipe on a board would take the browser back a page, so `.board` allows none. Any part
 * with an `overflow` other than `clip` allows it again, and must say so itself if it does not scroll.
 */

export const frameStyle = `
.frame { position: relative; display: flex; flex-direction: column; gap: 0.75rem; outline: none; }
.frame > :not(.stage, .unseen), .waiting {
  width: 100%; max-width: var(--sp-board-size); margin-inline: auto;
}
.frame p, .waiting p { margin: 0; }
.top { display: flex; align-items: center; gap: 0.75rem; }
.top .button { width: 2.75rem; padding: 0; border-radius: 50%; }
.heading { display: grid; flex: 1; min-width: 0; line-height: 1.25; }
.heading strong { font-size: 1.25rem; }
.heading span { color: var(--sp-muted); font-size: 0.875rem; }
.timer { font-size: 1.125rem; font-weight: 600; font-variant-numeric: tabular-nums; }
.stage { position: relative; }
.stage > .board[inert] { visibility: hidden; opacity: 0; }
.stage > .cover, .waiting {
  display: grid; place-content: center; justify-items: center; gap: 1rem; padding: 1.5rem;
  border-radius: var(--sp-radius); background: var(--sp-sunken); text-align: center;
}
.stage > .cover { position: absolute; inset: 0; max-width: var(--sp-board-size); margin: 0 auto; }
.stage > .cover strong { font-size: 1.5rem; }
.waiting { aspect-ratio: 1; color: var(--sp-muted); overflow-wrap: anywhere; }
.frame > .tools { display: flex; gap: 0.375rem; }
.frame > .tools .button {
  flex: 1; flex-direction: column; gap: 0.1rem; min-width: 0; padding: 0.4rem 0;
  font-size: 0.8125rem;
}
@media (min-width: 40rem) {
  .frame > .tools .button { flex-flow: row wrap; gap: 0 0.35rem; font-size: 0.875rem; }
}
.frame > .tools [aria-busy] { border-style: dashed; cursor: progress; }
.frame > .tools .icon { width: 1.3rem; height: 1.3rem; }
.frame > .panel {
  padding: 0.75rem 1rem; border: 1px solid var(--sp-line); border-radius: var(--sp-radius);
  background: var(--sp-surface); overflow-wrap: anywhere;
}
.frame > .message { display: flex; flex-wrap: wrap; align-items: center; gap: 0.5rem; padding-block: 0.4rem; }
.frame > :is([data-tone=good], [data-tone=bad]:not([data-read]), [data-tone=over]) {
  position: sticky; z-index: 4; bottom: 0.5rem; box-shadow: var(--sp-shadow);
}
.message .close { margin: 0 -0.75rem 0 auto; padding: 0 0.75rem; border: 0; background: none; }
.message > p { flex: 1 1 12rem; white-space: pre-line; }
.message:not([data-tone=lesson]) > .button:not(.close) { padding: 0 0.6rem; font-size: 0.875rem; }
.message strong { display: block; }
.frame > :is([data-tone=hint], [data-tone=lesson]) { border-color: var(--sp-hint); background: var(--sp-hint-soft); }
.frame > [data-tone=bad] { border-color: var(--sp-bad); background: var(--sp-bad-soft); }
.frame > [data-tone=good] {
  border-color: var(--sp-good); background: var(--sp-good-soft); animation: arrive 0.4s ease-out;
}
[data-tone=good] strong { color: var(--sp-good); font-size: 1.125rem; }
@keyframes arrive { from { transform: scale(0.9); } 60% { transform: scale(1.03); } }
.frame > .message[data-tone=lesson] {
  gap: 0.25rem; padding: 0.25rem 0.75rem 0.5rem; font-size: 0.9375rem; line-height: 1.3;
}
[data-tone=lesson] > strong { flex: 1 1 0; line-height: 1.15; }
[data-tone=lesson] > .button { padding: 0 0.65rem; }
[data-tone=lesson] > .primary { width: 6.5em; padding: 0; }
.message[data-tone=lesson] > p { flex-basis: 100%; order: 1; }
.message [data-longest]::before {
  content: attr(data-longest); float: left; width: 100%; margin-right: -100%; visibility: hidden;
}
[data-coached] > .message { min-height: 9rem; align-content: start; scroll-margin: 0.25rem; }
@media (max-width: 30rem) { [data-coached] > .message { min-height: 11.5rem; } }
[data-coached] > .message[data-tone=bad] { min-height: 0; margin-bottom: 8rem; }
[data-coached]:has(.board[inert]) > .message { visibility: hidden; }
.frame[data-coached=beside] {
  display: grid; grid-template-columns: 1fr minmax(0, calc(var(--sp-board-size) * 1.2)) minmax(18rem, 1fr);
}
[data-coached=beside] > * { grid-column: 2; }
.frame[data-coached=beside] > .message {
  position: sticky; top: 0.5rem; grid-area: 2 / 3; align-self: start; max-width: 24rem; margin: 0;
}
[data-coached=beside] [data-tone=lesson] > strong { flex-basis: 100%; order: 1; margin-top: 0.25rem; }
.board { scroll-margin: 0.75rem; touch-action: pan-y pinch-zoom; }
.board * { overscroll-behavior-x: contain; }
.overlay {
  display: none; position: absolute; z-index: 3; inset: 0; width: 100%; height: 1px; overflow: visible;
  pointer-events: none; direction: ltr;
}
[data-coached] .overlay { display: block; }
.overlay text {
  fill: var(--sp-muted); font-size: clamp(9px, 1vw, 12px); dominant-baseline: central;
}
.overlay path { fill: none; stroke: var(--sp-hue-7); stroke-width: 1.75; stroke-linejoin: round; }
.frame > .menu { display: grid; gap: 0.875rem; padding: 1rem; font-size: 0.9375rem; }
.menu .row { display: flex; flex-wrap: wrap; gap: var(--sp-gap); }
.menu label { display: flex; align-items: center; gap: 0.4rem; min-height: 2rem; margin-right: 0.5rem; }
.menu input { width: 1.25rem; height: 1.25rem; margin: 0; accent-color: var(--sp-accent); }
.menu dl { display: grid; grid-template-columns: fit-content(45%) 1fr; gap: 0.3rem 1rem; margin: 0; }
.menu dd { margin: 0; color: var(--sp-muted); }
.menu kbd { font: inherit; font-weight: 600; }
.frame > .notice { font-size: 0.875rem; }
.frame > .notice:empty { position: absolute; }
.frame > .notice:not(:empty) {
  padding: 0.5rem 0.75rem; border-left: 4px solid var(--sp-hint); background: var(--sp-hint-soft);
}
:host { padding: 0.75rem; border-radius: var(--sp-radius); background: var(--sp-page); }`;

const sheets = new Map<string, CSSStyleSheet>();

/** One sheet for each text, shared by all elements. A page's policy may forbid `<style>`. */
export function sheetOf(css: string): CSSStyleSheet {
  let sheet = sheets.get(css);
  if (!sheet) {
    sheets.set(css, (sheet = new CSSStyleSheet()));
    sheet.replaceSync(css);
  }
  return sheet;
}
