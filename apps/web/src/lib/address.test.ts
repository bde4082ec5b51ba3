import { expect, it } from "vitest";

import { inWorkspace, withoutWorkspace } from "./address";

it.each([
  ["/", "/w/a1"],
  ["/?tab=x", "/w/a1?tab=x"],
  ["/runs/4?tab=cases#top", "/w/a1/runs/4?tab=cases#top"],
  ["?tab=cases", "?tab=cases"],
  ["/api/audit/export", "/api/audit/export?workspace=a1"],
  ["/api/v1/skills/desk/zip?version=2", "/api/v1/skills/desk/zip?version=2&workspace=a1"],
])("names the workspace in %s", (address, full) => {
  expect(inWorkspace("a1", address)).toBe(full);
});

it.each(["/", "/runs/4"])("gives %s back", (path) => {
  expect(withoutWorkspace(inWorkspace("a1", path))).toBe(path);
});
