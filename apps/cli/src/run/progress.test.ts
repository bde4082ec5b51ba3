import { expect, it } from "vitest";

import { progressView } from "./progress";

function shown(stream, term) {
  const written = [];
  const view = progressView({ ...stream, write: (text) => written.push(text) }, term);
  for (const done of [0, 2, 4]) view.show({ epoch: 1, activity: "train", done, total: 4 });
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

it.each([
  [false, "xterm"],
  [true, "dumb"],
])("writes plain lines when isTTY is %s and TERM is %s", (isTTY, term) => {
  expect(shown({ isTTY }, term)).toEqual(["Epoch 1, training 0/4 trials\n"]);
});
