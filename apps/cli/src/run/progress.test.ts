import { expect, it } from "vitest";

import { progressView } from "./progress";

function shown(stream, term) {
  const written = [];
  const view = progressView({ ...stream, write: (text) => written.push(text) }, term);
  for (const done of [0, 2, 4])
    view.show({ epoch: 1, activity: "train", done, total: 4, text: `Epoch 1, training ${done}/4 trials` });
  view.clear();
  return written;
}

it("redraws one line on a terminal, and leaves it clear", () => {
  const written = shown({ isTTY: true, columns: 80 }, "xterm");
  expect(written[1]).toBe(`\r\u001b[K${"█".repeat(12)}${"░".repeat(12)} Epoch 1, training 2/4 trials`);
  expect(written.at(-1)).toBe("\r\u001b[K");
});

it("never wraps on a narrow terminal", () => {
  expect(shown({ isTTY: true, columns: 30 }, "xterm")[0].replace("\r\u001b[K", "")).toHaveLength(29);
});

it.each([true, false])("says once what it is waiting for, however often it waits (isTTY %s)", (isTTY) => {
  const written = [];
  const view = progressView({ isTTY, columns: 80, write: (text) => written.push(text) }, "xterm");
  const waiting = "Waiting for a server, which is limiting the rate of requests.";
  for (let done = 0; done < 50; done += 1) {
    view.show({
      epoch: 1,
      activity: "train",
      done,
      total: 50,
      text: "Epoch 1",
      ...(done % 2 === 1 && { waiting }),
    });
  }
  expect(written.filter((text) => text.includes(waiting))).toEqual([`${waiting}\n`]);
});

it.each([
  [false, "xterm"],
  [true, "dumb"],
])("writes plain lines when isTTY is %s and TERM is %s", (isTTY, term) => {
  expect(shown({ isTTY }, term)).toEqual(["Epoch 1, training 0/4 trials\n"]);
});
