import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";

/** Both are empty on Windows. A pid and its `started` together identify a process, even after the pid is reused. */
type ProcessDescription = { command: string; started: string };

/** Null when nothing runs under `pid`. Pids are reused, so one read from a file proves little by itself. */
export function describeProcess(pid: number): ProcessDescription | null {
  if (!Number.isInteger(pid) || pid <= 0) return null;
  try {
    if (process.platform === "linux") return fromProc(pid);
    if (process.platform !== "win32") return fromPs(pid);
    process.kill(pid, 0);
    return { command: "", started: "" };
  } catch {
    return null;
  }
}

function fromProc(pid: number): ProcessDescription | null {
  const stat = readFileSync(`/proc/${pid}/stat`, "utf8");
  const fields = stat.slice(stat.lastIndexOf(")") + 2).split(" ");
  if (fields[0] === "Z") return null;
  const command = readFileSync(`/proc/${pid}/cmdline`, "utf8").replaceAll("\0", " ").trim();
  return { command, started: fields[19] ?? "" };
}

function fromPs(pid: number): ProcessDescription | null {
  const column = (name: string): string =>
    execFileSync("/bin/ps", ["-ww", "-o", `${name}=`, "-p", String(pid)], {
      encoding: "utf8",
      env: {},
    }).trim();
  return column("stat").startsWith("Z") ? null : { command: column("command"), started: column("lstart") };
}
