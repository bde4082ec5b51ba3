import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import path from "node:path";

const NOT_SOURCE =
  /^(node_modules|dist|generated|testing|\.next|\.turbo|\.DS_Store|next-env\.d\.ts)$|\.(tsbuildinfo|test\.tsx?)$/;

/**
 * A hash of the names and contents of the source files at and under `paths`.
 * @param {string} root
 * @param {readonly string[]} paths Relative to `root`. One that is absent counts for nothing.
 * @returns {string}
 */
export function fingerprint(root, paths) {
  // Native packages are installed for one system.
  const hash = createHash("sha256").update(`${process.platform} ${process.arch}`);
  /** @param {string} relative */
  const add = (relative) => {
    const absolute = path.join(root, relative);
    if (!existsSync(absolute)) return;
    if (statSync(absolute).isDirectory()) {
      const names = readdirSync(absolute).filter((name) => !NOT_SOURCE.test(name));
      for (const name of names.sort()) add(`${relative}/${name}`);
    } else {
      const bytes = readFileSync(absolute);
      hash.update(`\0${relative}\0${bytes.length}\0`).update(bytes);
    }
  };
  for (const relative of paths) add(relative);
  return hash.digest("hex");
}
