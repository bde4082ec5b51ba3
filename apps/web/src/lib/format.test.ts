import { expect, it } from "vitest";

import { formatBytes, formatCount, formatDuration, formatPercent, formatPoints } from "./format";

it("never rounds a score to none or to all", () => {
  expect([0, 0.0001, 0.725, 0.9999, 1].map(formatPercent)).toEqual([
    "0.0%",
    "0.1%",
    "72.5%",
    "99.9%",
    "100.0%",
  ]);
});

it("signs a difference, unless it rounds to nothing", () => {
  expect([0.075, -0.025, -0.0001].map(formatPoints)).toEqual(["+7.5", "−2.5", "0.0"]);
});

it("carries a rounded amount into the next unit", () => {
  expect([12, 999.6, 59_600, 61_000, 7_190_000].map(formatDuration)).toEqual([
    "12 ms",
    "1.0 s",
    "1 min 0 s",
    "1 min 1 s",
    "2 h 0 min",
  ]);
  expect([1, 38_900, 1_048_500].map(formatBytes)).toEqual(["1 byte", "38 KB", "1.0 MB"]);
});

it("agrees a noun with its count", () => {
  expect([0, 1, 1200].map((count) => formatCount(count, "case"))).toEqual([
    "0 cases",
    "1 case",
    "1,200 cases",
  ]);
});
