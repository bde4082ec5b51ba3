import { expect, it } from "vitest";

import { authPath, toReturnPath } from "./return-path";

it("returns to a page of this site, with its query", () => {
  expect(toReturnPath("/runs/3?tab=cases")).toBe("/runs/3?tab=cases");
  expect(authPath("/sign-in", "/runs/3?tab=cases")).toBe("/sign-in?next=%2Fruns%2F3%3Ftab%3Dcases");
  expect(authPath("/sign-in", "/")).toBe("/sign-in");
});

it.each([
  "https://other.example",
  "//other.example",
  "/\\other.example",
  "/\t/other.example",
  "/.//other.example",
  "javascript:alert(1)",
  "/sign-in?next=/sign-in",
  "/api/auth/get-session",
  [["/a", "/b"]],
  undefined,
])("goes Home instead of %j", (asked) => {
  expect(toReturnPath(asked)).toBe("/");
});
