/**
 * The design tokens, in every theme. Boards take all their colours from these.
 *
 * `--sp-ink`, `--sp-muted`, `--sp-accent`, `--sp-bad` and `--sp-good` are for text, and are readable
 * on the surfaces, on the `-soft` colours and on the tints. `--sp-on-accent` is for text on
 * `--sp-accent`, `--sp-bad`, `--sp-good` and `--sp-ink`. Colour is never the only sign of a state.
 */

export const THEMES = ["auto", "light", "dark", "high-contrast", "colour-blind"] as const;
export type Theme = (typeof THEMES)[number];

/** The tints are for regions, found words and tiles; the hues are the same eight, as text. */
const palette = (name: string, colours: string): string =>
  colours
    .split(" ")
    .map((colour, index) => `--sp-${name}-${String(index + 1)}:#${colour};`)
    .join("");

const light = `
  color-scheme: light;
  --sp-page: #faf8f4; --sp-surface: #fff; --sp-sunken: #efece5; --sp-raised: #d9dee9;
  --sp-ink: #1d2433; --sp-muted: #4d5566; --sp-line: #c9ccd4; --sp-line-strong: #2c3446;
  --sp-accent: #2347c5; --sp-on-accent: #fff; --sp-accent-soft: #cfdcff; --sp-peer: #eef2fc;
  --sp-hint: #9a5b00; --sp-hint-soft: #ffefb8;
  --sp-bad: #ab1626; --sp-bad-soft: #ffdcdc; --sp-good: #11602f; --sp-good-soft: #d3f2dc;
  --sp-focus: #2347c5; --sp-shadow: 0 1px 2px #1d243324, 0 4px 14px #1d243312;
  --sp-table: #1f6b4a; --sp-card: #fff; --sp-card-black: #1d2433; --sp-card-red: #c0182b;
  --sp-card-back: #2f4ba8;
  ${palette("tint", "d6e4ff d5f0d5 ffdad6 e8dcfa ffe5c2 cdeff0 fbdcee f1f0be")}
  ${palette("hue", "1c46c2 14622b ab1626 5b2ca6 7d3f00 095d63 951a62 4f5200")}`;

const dark = `
  color-scheme: dark;
  --sp-page: #14171f; --sp-surface: #1e232e; --sp-sunken: #11141b; --sp-raised: #3a4356;
  --sp-ink: #eef1f7; --sp-muted: #bcc4d4; --sp-line: #3f4759; --sp-line-strong: #98a2b8;
  --sp-accent: #a9c1ff; --sp-on-accent: #11141b; --sp-accent-soft: #2d4177; --sp-peer: #272e3e;
  --sp-hint: #ffd166; --sp-hint-soft: #4a3d14;
  --sp-bad: #ffadad; --sp-bad-soft: #5a222a; --sp-good: #8fe3ab; --sp-good-soft: #1b452c;
  --sp-focus: #a9c1ff; --sp-shadow: 0 1px 2px #0008, 0 4px 14px #0005;
  --sp-table: #15402f; --sp-card: #eef1f7; --sp-card-red: #b01426;
  ${palette("tint", "263a63 22452b 572a2a 40305f 543a17 18454a 542743 434317")}
  ${palette("hue", "a9c1ff 8fe3ab ffadad d2b8ff ffc888 86e0e6 ffb0dc e2e38a")}`;

const highContrast = `
  color-scheme: light;
  --sp-page: #fff; --sp-surface: #fff; --sp-sunken: #e6e6e6; --sp-raised: #ccc;
  --sp-ink: #000; --sp-muted: #1a1a1a; --sp-line: #000; --sp-line-strong: #000;
  --sp-accent: #0000b8; --sp-on-accent: #fff; --sp-accent-soft: #c9dcff; --sp-peer: #f0f0f0;
  --sp-hint: #4d2e00; --sp-hint-soft: #ff6;
  --sp-bad: #850000; --sp-bad-soft: #ffdede; --sp-good: #004514; --sp-good-soft: #ccf5d6;
  --sp-focus: #000; --sp-shadow: 0 0 0 1px #000; --sp-focus-width: 4px;
  --sp-table: #003d22; --sp-card: #fff; --sp-card-black: #000; --sp-card-red: #a80000;
  --sp-card-back: #0000b8;
  ${palette("tint", "d6e4ff d5f0d5 ffdad6 e8dcfa ffe5c2 cdeff0 fbdcee f1f0be")}
  ${palette("hue", "0000b8 004514 850000 400090 572b00 00414a 700046 383a00")}`;

/** Blue against orange, and light against dark, where the other themes have green against red. */
const colourBlind = `
  --sp-accent: #00548c; --sp-accent-soft: #c4e3f7; --sp-focus: #1d2433;
  --sp-hint: #5c5200; --sp-hint-soft: #f9f3a0;
  --sp-bad: #8a3700; --sp-bad-soft: #ffd6a8; --sp-good: #00548c; --sp-good-soft: #d9edfa;
  --sp-table: #24496b; --sp-card-black: #000; --sp-card-red: #c24e00; --sp-card-back: #4d5566;
  ${palette("tint", "b5dcf7 ffd699 f2f2f2 eccade f7f2a6 bfe8da d2d2d2 dfe6ff")}
  ${palette("hue", "00548c 8a3700 1d2433 7d2d5c 554c00 005840 444444 3a3aa8")}`;

/**
 * The tokens as a style sheet. `select("")` is the selector of the themed element, and
 * `select("[data-theme=dark]")` that of the element in one theme.
 */
export function tokens(select: (condition: string) => string): string {
  const theme = (name: Theme): string => select(`[data-theme=${name}]`);
  return `
${select("")} {
  --sp-font: ui-rounded, system-ui, -apple-system, "Segoe UI", Roboto, sans-serif;
  --sp-gap: 0.5rem; --sp-radius: 0.6rem; --sp-focus-width: 3px; --sp-motion: 140ms;
  --sp-board-size: clamp(20rem, 100vh - 18.5rem, 34rem);
  ${light}
}
${theme("dark")} { ${dark} }
${theme("high-contrast")} { ${highContrast} }
${theme("colour-blind")} { ${colourBlind} }
@media (prefers-color-scheme: dark) { ${theme("auto")} { ${dark} } }
@media (prefers-contrast: more) { ${theme("auto")} { ${highContrast} } }
@media (prefers-reduced-motion: reduce) { ${select("")} { --sp-motion: 0s; } }`;
}

/** The tokens for a shadow root, and the classes that every board may use. */
export const baseStyle = `${tokens((condition) => (condition ? `:host(${condition})` : ":host"))}
:host { display: block; color: var(--sp-ink); font-family: var(--sp-font); line-height: 1.4; }
:host([hidden]), [hidden] { display: none !important; }
*, ::before, ::after { box-sizing: border-box; }
:focus-visible { outline: var(--sp-focus-width) solid var(--sp-focus); outline-offset: 2px; }
.button {
  display: inline-flex; align-items: center; justify-content: center; gap: 0.4em;
  min-height: 2.75rem; padding: 0 0.9rem; border: 1px solid var(--sp-line);
  border-radius: var(--sp-radius); background: var(--sp-surface); color: var(--sp-ink);
  font: inherit; font-weight: 600; cursor: pointer; touch-action: manipulation;
  user-select: none; -webkit-user-select: none; -webkit-tap-highlight-color: transparent;
}
@media (hover: hover) { .button:hover { border-color: var(--sp-accent); } }
.button.primary, .button[aria-pressed=true] {
  border-color: var(--sp-accent); background: var(--sp-accent); color: var(--sp-on-accent);
}
.button:disabled, .button[aria-disabled=true] { opacity: 0.45; cursor: default; }
.icon {
  flex: none; width: 1.25em; height: 1.25em; fill: none; stroke: currentColor; stroke-width: 2;
  stroke-linecap: round; stroke-linejoin: round;
}
.unseen {
  position: absolute; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%);
  white-space: nowrap;
}
@media (forced-colors: active) { .button[aria-pressed=true] { border: 3px solid Highlight; } }
@media (prefers-reduced-motion: reduce) {
  *, ::before, ::after { animation: none !important; transition: none !important; }
}`;
