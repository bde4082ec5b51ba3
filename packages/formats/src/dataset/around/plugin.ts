import { posix } from "node:path";

import { jsonIn } from "../literal";
import { textAt } from "../value";
import type { FileTree } from "./tree";

const MANIFESTS = [".claude-plugin/plugin.json", "plugin.json"];
const MOST_LEVELS = 6;
const MOST_MANIFEST_BYTES = 1_000_000;

export type Plugin = {
  /** Empty when the manifest gives none, or there is no manifest. */
  name: string;
  /** The names of its skills' folders. */
  skills: string[];
  /** The one of them that is being run, if any is. */
  tested: string | undefined;
  /** The path from the tree's folder to the plugin's suite. */
  evals: string;
};

/**
 * The nearest Claude Code plugin that holds the tree's folder. Its manifest may lie outside what a dataset can attach,
 * so only these names are taken from it.
 */
export function pluginAround(tree: FileTree | undefined): Plugin {
  const running = tree?.skills.map((path) => posix.basename(path)) ?? [];
  for (let level = 0; tree && level <= MOST_LEVELS; level++) {
    const top = posix.join(tree.folder, "../".repeat(level), ".");
    const file = MANIFESTS.map((name) => tree.find(`${top}/${name}`)).find(
      (entry) => entry?.isFolder === false,
    );
    if (!file || file.size > MOST_MANIFEST_BYTES) continue;
    const manifest = jsonIn(new TextDecoder().decode(tree.read(file.real)));
    const own = textAt(manifest instanceof Map ? manifest.get("experimental") : null, "evals");
    const skills = tree.list(`${top}/skills`);
    return {
      name: textAt(manifest, "name"),
      skills: skills.length > 0 ? skills : running,
      tested: running.findLast((skill) => skills.includes(skill)),
      evals: posix.relative(tree.folder, `${top}/${own === "" || /^\/|\.\./.test(own) ? "evals" : own}`),
    };
  }
  return { name: "", skills: running, tested: undefined, evals: "" };
}
