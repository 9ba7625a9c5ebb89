/** Puts lessons together, as `seedcore.lessons` does. */

import { type RawStep, type Phrasebook, nudgeOf } from "./phrases.js";
import type { Frame, Hint, Lesson, Step } from "./results.js";

/** The most words in a lesson's text. */
export const LESSON_WORDS = 60;
/** The most words in a frame's. */
export const FRAME_WORDS = 45;

/** An engine's frame. `back` is how many frames back the one that it follows stands, or 0. */
export type RawFrame = readonly [step: RawStep, back: number, arrows: Frame["arrows"]];

/** A step as a frame, which takes for granted all that holds `after` another. */
export function frameOf(step: Step, after?: Frame, arrows: Frame["arrows"] = []): Frame {
  const supposed = after ? [...after.supposed, ...after.places] : [];
  const excluded = after ? [...after.excluded, ...after.removes] : [];
  return { ...step, supposed, excluded, arrows };
}

/** An engine's frames, with their sentences. */
export function framesOf(phrases: Phrasebook, raw: readonly RawFrame[]): Frame[] {
  const frames: Frame[] = [];
  for (const [step, back, arrows] of raw) {
    frames.push(frameOf(phrases.step(step, FRAME_WORDS), frames[frames.length - back], arrows));
  }
  return frames;
}

/** A hint as a lesson. Without `frames`, each of its steps is one. */
export function lessonOf(
  hint: Hint,
  frames: readonly Frame[] = hint.steps.map((step) => frameOf(step)),
  removes: readonly string[] = [],
): Lesson {
  const { technique, tier, moves, cells, text, steps } = hint;
  const nudge = nudgeOf(hint);
  return { format: 1, technique, tier, moves, cells, text, steps, nudge, removes, frames };
}
