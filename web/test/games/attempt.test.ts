import { describe, expect, test } from "vitest";

import { CHOSEN } from "../../scripts/chosen.js";
import { checksum } from "../../src/attempt/saves.js";
import { Attempt, type Lesson, load, outcomeToDict } from "../../src/index.js";
import { START, camel, vectors } from "../attempts.js";

describe.each([false, true])("with a save and a restore after each call: %s", (restoring) => {
  test.each(CHOSEN)("%s does what Python does", async (name) => {
    const game = await load(name);
    const own = vectors.filter((vector) => vector.game === name);
    expect(own).not.toEqual([]);
    for (const { first, calls, outcome } of own) {
      let now = START;
      let lesson: Lesson | undefined;
      const clock = (): number => now;
      let attempt = Attempt.restore(game, first, { clock });
      expect(attempt.toDict()).toEqual(first);
      for (const [index, [wait, call, moves, ...expected]] of calls.entries()) {
        now += wait;
        let refusal = null;
        try {
          if (call === "coach") lesson = attempt.coach();
          else if (call === "accept") attempt.accept(lesson!);
          else if (call === "again") attempt = attempt.again();
          else attempt[camel(call) as "play"](...moves);
        } catch (error) {
          refusal = (error as Error).name;
        }
        const [elapsed, hint_wait] = [attempt.elapsed, attempt.hintWait].map((s) =>
          Math.round(s * 1000),
        );
        const [removed, share] = [attempt.removed, attempt.shareText()];
        const seen = [
          checksum({ ...attempt.view(), elapsed, hint_wait, removed, share }),
          attempt.toDict().checksum,
        ];
        expect([refusal, ...seen], `call ${index}: ${call} ${moves.join()}`).toEqual(expected);
        if (restoring) attempt = Attempt.restore(game, attempt.save(), { clock });
      }
      expect(attempt.outcome && outcomeToDict(attempt.outcome)).toEqual(outcome);
    }
  });
});
