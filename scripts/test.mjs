// `npm test` runs every check. `npm test -- NAME ARGS…` runs one.

import { ensure } from "./bootstrap/ensure.mjs";
import { pnpm } from "./bootstrap/pnpm.mjs";
import { BUILD_CLI, BUILD_WEB, GENERATE, INSTALL } from "./bootstrap/steps.mjs";
import { behaveAsIfRunDirectly } from "./bootstrap/under-npm.mjs";

const CHECKS = [
  { name: "lint", command: "exec biome check --error-on-warnings" },
  { name: "types", command: "exec turbo run typecheck --continue --output-logs=errors-only" },
  { name: "unused", command: "exec knip --no-progress" },
  { name: "layers", command: "exec depcruise apps packages scripts e2e" },
  { name: "unit", command: "exec vitest run" },
  { name: "e2e", command: "--filter @whetstone/e2e exec playwright test", needs: [BUILD_CLI, BUILD_WEB] },
];

const [only, ...extra] = process.argv.slice(2);
const checks = CHECKS.filter(({ name }) => only === undefined || name === only);
if (checks.length === 0) {
  console.error(
    `error: There is no check "${only}". Choose from ${CHECKS.map(({ name }) => name).join(", ")}.`,
  );
  process.exit(2);
}

behaveAsIfRunDirectly();
await ensure([INSTALL, GENERATE]);
const failed = [];
for (const { name, command, needs = [] } of checks) {
  console.log(`\n── ${name} ──`);
  await ensure(needs);
  const passed = await pnpm([...command.split(" "), ...extra], { stdout: "stdout" });
  if (!passed) failed.push(name);
}
console.log(failed.length === 0 ? "\nPassed." : `\nFailed: ${failed.join(", ")}.`);
process.exitCode = failed.length === 0 ? 0 : 1;
