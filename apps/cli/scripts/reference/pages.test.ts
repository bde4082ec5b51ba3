import { readFileSync } from "node:fs";
import { join } from "node:path";

import { expect, it } from "vitest";

import { referencePages } from "./pages";
import { ROOT } from "./root";

it("has the reference pages that the code's definitions give", () => {
  for (const { path, text } of referencePages()) {
    expect(readFileSync(join(ROOT, path), "utf8"), `${path} is out of date. Run \`npm run docs\`.`).toBe(
      text,
    );
  }
});
