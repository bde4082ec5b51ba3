import { setImmediate } from "node:timers/promises";

import { expect, it } from "vitest";

import { FairLimiter } from "./limiter";

const never = new AbortController().signal;

function setUp(places) {
  const limiter = new FairLimiter(() => places.now);
  const started = [];
  const ends = [];
  const add = (line, signal = never) =>
    limiter.run(
      () => {
        started.push(line);
        return new Promise((end) => ends.push(end));
      },
      signal,
      line,
    );
  async function end(count) {
    for (let ended = 0; ended < count; ended += 1) {
      await setImmediate();
      ends.shift()();
    }
    await setImmediate();
  }
  return { limiter, started, add, end };
}

it("gives a free place to the line with the fewest in flight, then to the one that has waited longest", async () => {
  const { started, add, end } = setUp({ now: 2 });
  for (const line of "aaaaaabbc") add(line);
  await end(7);
  expect(started.join("")).toBe("aabcabaaa");
});

it("follows a limit that changes, and forgets a wait that was given up", async () => {
  const places = { now: 0 };
  const { limiter, started, add, end } = setUp(places);
  const leaving = new AbortController();
  const left = add("b", leaving.signal);
  for (const line of "aaaa") add(line);
  expect(limiter.demand()).toEqual([1, 4]);
  leaving.abort("gone");
  await expect(left).rejects.toBe("gone");
  expect(limiter.demand()).toEqual([4]);

  places.now = 3;
  limiter.fill();
  places.now = 1;
  await end(2);
  expect(started).toHaveLength(3);
  await end(2);
  expect([started.join(""), limiter.running, limiter.demand()]).toEqual(["aaaa", 0, []]);
});

it("frees the place of a task that throws", async () => {
  const limiter = new FairLimiter(() => 1);
  await expect(limiter.run(() => Promise.reject("broken"), never)).rejects.toBe("broken");
  expect(await limiter.run(async () => "next", never)).toBe("next");
});
