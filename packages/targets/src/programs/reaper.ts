import { spawn } from "node:child_process";
import { once } from "node:events";

/** Every process of an episode inherits this variable, which holds the episode's folder. */
export const MARK = "WHETSTONE_EPISODE";

/*
 * It reads lines: a process group to watch, or "stop". When its input closes, which also happens when Whetstone is
 * killed outright, it ends the processes and deletes the folder. Programs start their commands in groups of their own,
 * so those are found by the mark: in /proc on Linux, and with ps on macOS.
 */
const SCRIPT = `
trap '' HUP INT PIPE TERM
folder=$1
marked() {
  if [ -d /proc/self ]; then grep -lszxF "${MARK}=$folder" /proc/[0-9]*/environ | cut -d/ -f3
  else ps -AEww -o pid=,command= | MARKED=$folder awk 'index($0, "${MARK}=" ENVIRON["MARKED"]) { print $1 }'; fi
}
end() {
  [ -z "$group" ] && return
  kill -s KILL -- "-$group"
  group=
  for round in 1 2 3 4 5 6 7 8 9 10; do
    left=$(marked)
    [ -z "$left" ] && return
    kill -s KILL $left
  done
}
while read -r line; do
  if [ "$line" = stop ]; then end; echo; else group=$line; fi
done
end
rm -rf -- "$folder" || { chmod -R u+rwX "$folder"; rm -rf -- "$folder"; }
`;

/** A small process that outlives Whetstone for long enough to clean up after one episode. */
export type Reaper = {
  watch(processGroup: number): void;
  /** Ends the episode's processes. */
  stop(): Promise<void>;
  /** Ends them, and deletes the folder. */
  close(): Promise<void>;
};

export async function startReaper(folder: string): Promise<Reaper> {
  const shell = spawn("/bin/sh", ["-c", SCRIPT, "whetstone-reaper", folder], {
    cwd: "/",
    env: { PATH: "/usr/bin:/bin:/run/current-system/sw/bin" } as unknown as NodeJS.ProcessEnv,
    detached: true,
    stdio: ["pipe", "pipe", "ignore"],
  });
  await once(shell, "spawn");
  const exited = new Promise((resolve) => shell.once("exit", resolve));
  shell.stdin.on("error", () => {});
  return {
    watch: (processGroup) => void shell.stdin.write(`${processGroup}\n`),
    async stop() {
      shell.stdin.write("stop\n");
      await Promise.race([once(shell.stdout, "data"), exited]);
    },
    async close() {
      shell.stdin.end();
      await exited;
    },
  };
}
