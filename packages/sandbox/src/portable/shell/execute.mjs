import { Bash, defineCommand } from "just-bash";

import { Disk } from "./disk.mjs";

/** @import { Order, Reply } from "../messages" */

/** High enough for real work. The time limit is what ends an endless loop. */
const MOST_STEPS = 1_000_000_000;

/** just-bash ends a command with this code at one of its own limits, and names that limit last. */
const OWN_LIMIT_EXIT_CODE = 126;
const OWN_LIMIT = /.*(?:limit exceeded|executionLimits|exceeded .*limit|limit .*exceeded).*\n?$/;

/** The arguments go to CPython as they are, by way of patches/just-bash. */
const PYTHONS = ["python", "python3"].map((name) =>
  defineCommand(
    name,
    async (args, { origCommand }) => {
      if (!origCommand) throw new Error("Python is not turned on.");
      return origCommand(["-c", "", "-X", "utf8", ...args]);
    },
    { trusted: false },
  ),
);

/** just-bash's awk cannot read its program from a file. */
const AWK = defineCommand(
  "awk",
  async (args, { origCommand, fs, cwd }) => {
    if (!origCommand) throw new Error("There is no awk.");
    const [rest, options, programs] = [[...args], /** @type {string[]} */ ([]), /** @type {string[]} */ ([])];
    while (/^-[fFv]/.test(rest[0] ?? "")) {
      const option = rest.shift() ?? "";
      const value = option.slice(2) || (rest.shift() ?? "");
      if (!option.startsWith("-f")) options.push(option.slice(0, 2), value);
      else {
        const program = await fs.readFile(fs.resolvePath(cwd, value)).catch(() => undefined);
        if (program === undefined) return { stdout: "", stderr: `awk: cannot open ${value}\n`, exitCode: 2 };
        programs.push(program);
      }
    }
    return origCommand(programs.length === 0 ? args : [...options, programs.join("\n"), ...rest]);
  },
  { trusted: false },
);

/**
 * @param {string} text
 * @param {number} mostBytes
 * @returns {string}
 */
const cut = (text, mostBytes) =>
  Buffer.byteLength(text) > mostBytes ? Buffer.from(text).toString("utf8", 0, mostBytes) : text;

/**
 * @param {Order} order
 * @returns {Promise<Reply>}
 */
export async function execute(order) {
  const { timeMs, outputBytes } = order.limits;
  const disk = new Disk(order);
  const bash = new Bash({
    fs: disk,
    cwd: order.cwd,
    env: order.env,
    processInfo: { uid: order.userId, gid: order.userId },
    python: true,
    javascript: true,
    customCommands: [...PYTHONS, AWK],
    executionLimits: {
      maxExecutionTimeMs: timeMs,
      maxPythonTimeoutMs: timeMs,
      maxJsTimeoutMs: timeMs,
      maxSqliteTimeoutMs: timeMs,
      maxCommandCount: MOST_STEPS,
      // `yes` writes this many lines at once, even into `head`.
      maxLoopIterations: 1_000_000,
      maxAwkIterations: MOST_STEPS,
      maxSedIterations: MOST_STEPS,
      maxJqIterations: MOST_STEPS,
      maxWorkUnits: MOST_STEPS,
      // This also counts what goes into pipes and files.
      maxOutputSize: 8 * outputBytes,
    },
  });
  // Its `node` only prints advice. A command that needs Node should be told that there is none.
  for (const folder of ["/bin", "/usr/bin"]) await disk.rm(`${folder}/node`);
  await disk.load();

  const started = Date.now();
  const { stdout, stderr, exitCode } = await bash
    .exec(order.command, { stdin: order.stdin, rawScript: true })
    .catch((/** @type {Error} */ error) => ({ stdout: "", stderr: `bash: ${error.message}\n`, exitCode: 1 }));
  const isLate = Date.now() - started >= timeMs;

  const output = { stdout: cut(stdout, outputBytes), stderr: cut(stderr, outputBytes) };
  const ownLimit = exitCode === OWN_LIMIT_EXIT_CODE ? OWN_LIMIT.exec(stderr.slice(-300))?.[0] : undefined;
  /** @type {Reply["limit"]} */
  let limit;
  if (isLate || ownLimit?.includes("iterations")) limit = "time";
  else if (output.stdout !== stdout || output.stderr !== stderr || ownLimit?.includes("output"))
    limit = "output";
  else if (ownLimit) limit = "memory";

  return {
    ...output,
    exitCode,
    limit,
    missing: [...disk.missing],
    changes: await disk.changes(),
    memoryBytes: process.memoryUsage.rss(),
  };
}
