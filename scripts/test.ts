// `npm test` runs every check. `npm test -- NAME ARGS…` runs one check, or the tests of one package.

import { chooseChecks, NAMES } from "./checks/checks";
import { type Result, summary } from "./checks/summary";

const [name, ...args] = process.argv.slice(2);
const checks = chooseChecks(name, args);
if (checks.length === 0) {
  console.error(`error: There is no check or package "${name}". Choose from ${NAMES.join(", ")}.`);
  process.exit(2);
}

const results: Result[] = [];
for (const check of checks) {
  console.log(`\n── ${check.name} ──`);
  const start = performance.now();
  const outcome = await check.run(check.args);
  results.push({ ...outcome, name: check.name, seconds: (performance.now() - start) / 1000 });
}
console.log(`\n${summary(results)}`);
process.exitCode = results.every(({ passed }) => passed) ? 0 : 1;
