import { existsSync, readdirSync } from "node:fs";
import path from "node:path";

import { ROOT } from "../bootstrap/root.mjs";

const workspace = ["apps", "packages"]
  .flatMap((parent) => readdirSync(path.join(ROOT, parent)).map((name) => `${parent}/${name}`))
  .filter((folder) => existsSync(path.join(ROOT, folder, "package.json")));

/** The folders that hold unit tests. Each is a Vitest project, which `npm test -- NAME` runs alone. */
export const PACKAGES = [...workspace, "scripts"].map((folder) => ({ name: path.basename(folder), folder }));
