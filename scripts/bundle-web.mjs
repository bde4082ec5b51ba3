// Turns Next's standalone output into dist/web, which `whetstone serve` runs. `npm pack` drops
// symlinks, which pnpm's layout is made of, so the result holds only real files.

import { cpSync, existsSync, lstatSync, readdirSync, rmSync } from "node:fs";
import path from "node:path";

import { ROOT } from "./bootstrap/root.mjs";

const WEB = path.join(ROOT, "apps/web");
const STANDALONE = path.join(WEB, ".next/standalone");
const STORE = path.join(STANDALONE, "node_modules/.pnpm");
const OUT = path.join(ROOT, "dist/web");

// Standalone copies a developer's .env files, and Next writes route-cache while serving.
const LEFT_OUT = /^(\.env(\..*)?|route-cache)$/;

/**
 * @param {string} from
 * @param {string} to
 * @returns {void}
 */
function copy(from, to) {
  cpSync(from, to, {
    recursive: true,
    dereference: true,
    filter: (source) => source !== path.join(from, "node_modules") && !LEFT_OUT.test(path.basename(source)),
  });
}

/**
 * The packages that really lie in a node_modules folder, without the links to their dependencies.
 * @param {string} folder
 * @returns {string[]}
 */
function realPackages(folder) {
  return readdirSync(folder)
    .flatMap((name) =>
      name.startsWith("@") ? readdirSync(path.join(folder, name)).map((inner) => `${name}/${inner}`) : [name],
    )
    .filter((name) => lstatSync(path.join(folder, name)).isDirectory());
}

rmSync(OUT, { recursive: true, force: true });
copy(path.join(STANDALONE, "apps/web"), path.join(OUT, "apps/web"));
copy(path.join(WEB, ".next/static"), path.join(OUT, "apps/web/.next/static"));
if (existsSync(path.join(WEB, "public"))) copy(path.join(WEB, "public"), path.join(OUT, "apps/web/public"));

for (const entry of readdirSync(STORE).filter((name) => name !== "node_modules")) {
  const folder = path.join(STORE, entry, "node_modules");
  for (const name of realPackages(folder)) {
    const target = path.join(OUT, "node_modules", name);
    if (existsSync(target)) {
      throw new Error(`The dashboard loads two copies of ${name}. Add what imports it to transpilePackages.`);
    }
    copy(path.join(folder, name), target);
  }
}
