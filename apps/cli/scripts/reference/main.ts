// `npm run docs` writes the generated pages of the reference.

import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";

import { referencePages } from "./pages";
import { ROOT } from "./root";

for (const { path, text } of referencePages()) {
  mkdirSync(dirname(join(ROOT, path)), { recursive: true });
  writeFileSync(join(ROOT, path), text);
  console.log(`Wrote ${path}.`);
}
