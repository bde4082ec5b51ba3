import { expect, it } from "vitest";

import { changedSetting } from "./setting";

const AGENT = {
  harness: "agent",
  sandbox: "portable",
  load: "auto",
  maxTurns: null,
  timeLimitMs: null,
} as const;
const CHAT = { ...AGENT, harness: "chat", sandbox: "auto" } as const;

it("names what differs in the setting of two runs, and leaves out what cannot affect them", () => {
  expect(changedSetting(AGENT, AGENT)).toEqual([]);
  expect(changedSetting(AGENT, CHAT)).toEqual(["harness"]);
  expect(changedSetting(AGENT, { ...AGENT, sandbox: "bubblewrap", load: "on-demand", maxTurns: 5 })).toEqual([
    "sandbox",
    "load",
    "limits",
  ]);
  expect(changedSetting(CHAT, { ...CHAT, sandbox: "portable", load: "on-demand", maxTurns: 5 })).toEqual([]);
});

it("names a temperature that differs, in any harness", () => {
  expect(changedSetting({ ...CHAT, temperature: null }, { ...CHAT, temperature: 0 })).toEqual([
    "temperature",
  ]);
  expect(changedSetting({ ...AGENT, temperature: 1 }, { ...CHAT, temperature: 0 })).toEqual([
    "harness",
    "temperature",
  ]);
});
