import { BUBBLEWRAP_DISK_BYTES, BUBBLEWRAP_MEMORY_BYTES, MOST_PROCESSES } from "../limits";

/** The supervisor's descriptors for the next command's pipes. We open their other ends through /proc. */
export const PIPES = { stdin: 4, stdout: 5, stderr: 6, missing: 7 };

/** By the flag of `ulimit`, with sizes in KB. Setting one fails only where the machine's own limit is lower. */
const ULIMITS = {
  c: 0,
  n: 4096,
  u: MOST_PROCESSES,
  f: BUBBLEWRAP_DISK_BYTES / 1024,
  // Programs reserve more than they use, so this only backs up the watch on the total.
  d: (2 * BUBBLEWRAP_MEMORY_BYTES) / 1024,
};

/**
 * The first process of a sandbox, which starts its commands. The kernel lets no process in the sandbox kill it, and
 * kills them all when it ends.
 *
 * It first closes the descriptors that our own parent may have passed down. Then, over and over, it makes pipes, prints
 * the last command's exit code, and waits for a line: `run` or `settle`. It adds `others` to the code when any other
 * process is alive. SIGUSR1 makes it kill them all. Here-strings are how Bash makes a pipe without starting a process.
 * A command's text arrives on that command's own stdin, since an argument holds only 128 KB.
 */
export const SUPERVISOR = String.raw`
command_not_found_handle() {
  { printf '%s\n' "$1" >/proc/1/fd/7; } 2>/dev/null
  printf '%s: %s: command not found\n' "$0" "$1" >&2
  return 127
}
export -f command_not_found_handle
start='IFS= read -r -d "" BASH_EXECUTION_STRING; eval "$BASH_EXECUTION_STRING"'
trap 'kill -KILL -1; signalled=1' USR1
exec 2>/dev/null
for file in /proc/1/fd/*; do inherited=${"$"}{file##*/}; ((inherited > 2)) && exec {inherited}>&-; done
code=0
while :; do
  exec 4<<<"" 15<<<"" 16<<<"" 17<<<""
  for pipe in 4 15 16 17; do read -r -u $pipe; done
  exec 5>/proc/1/fd/15 6>/proc/1/fd/16 7>/proc/1/fd/17 15<&- 16<&- 17<&-
  if kill -0 -1; then echo "$code others"; else echo "$code"; fi
  read -r order || exit
  if [[ $order == settle ]]; then
    while kill -KILL -1; do read -r -t 0.002; done
    continue
  fi
  set -m
  (
    ${Object.entries(ULIMITS)
      .map(([flag, most]) => `ulimit -${flag} ${most} 2>/dev/null`)
      .join("; ")}
    exec -a bash "$BASH" --norc -c "$start"
  ) <&4 >&5 2>&6 4<&- 5>&- 6>&- 7>&- &
  command=$!
  set +m
  exec 4<&- 5>&- 6>&-
  signalled=1
  while [[ $signalled ]]; do signalled=; wait "$command"; code=$?; done
done
`;

const quote = (text: string) => `'${text.replaceAll("\0", "").replaceAll("'", "'\\''")}'`;

/** What to write to a command's stdin. The variables share the command's first line, so its line numbers stay right. */
export function commandInput(command: string, env: Record<string, string> = {}, stdin = ""): string {
  const exports = Object.entries(env).map(([name, value]) => `export ${quote(`${name}=${value}`)}; `);
  return `${exports.join("")}${command}\0${stdin}`;
}
