import { spawn } from "node:child_process";
import type { Socket } from "node:net";

const KILLED = {
  exit_reason: "killed",
  error: "The command was killed before the run ended. These are the results that it had saved by then.",
};

// Its stdin is a pipe from us, which closes however we die.
const WATCHER = `const fs = require("node:fs");
const path = process.argv[1];
process.stdin.resume().on("close", () => {
  const results = JSON.parse(fs.readFileSync(path, "utf8"));
  if (results.exit_reason !== "running") return;
  fs.writeFileSync(path + ".killed", JSON.stringify({ ...results, ...${JSON.stringify(KILLED)} }, null, 2) + "\\n");
  fs.renameSync(path + ".killed", path);
});`;

/**
 * Nothing in a process runs after SIGKILL, so a small second process corrects the results file at this absolute path if
 * we die while it says `running`. Returns the function that ends the watch.
 */
export function watchForKill(resultsPath: string): () => void {
  const watcher = spawn(process.execPath, ["-e", WATCHER, resultsPath], {
    env: {},
    // It holds our stderr open, so a program that waits for our output to end finds the file corrected.
    stdio: ["pipe", "ignore", "ignore", 2],
    // A signal to our whole process group must not reach it.
    detached: true,
    windowsHide: true,
  });
  // The run is worth more than its watcher, and goes on without one.
  watcher.on("error", () => undefined).unref();
  (watcher.stdin as Socket | null)?.unref();
  return () => void watcher.kill();
}
