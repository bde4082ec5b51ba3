import { pnpm } from "../bootstrap/pnpm.mjs";
import { endToEndTests, inngestTest } from "./end-to-end";
import { PACKAGES } from "./packages.mjs";
import type { Outcome } from "./summary";
import { unitTests } from "./unit";

type Run = (args: string[]) => Promise<Outcome>;
type Check = { name: string; run: Run; args: string[] };

function tool(command: string): Run {
  return async (args) => {
    const passed = await pnpm(["exec", ...command.split(" "), ...args], { stdout: "stdout" });
    return { passed, skipped: [] };
  };
}

/** The quickest come first. */
const CHECKS: Record<string, Run> = {
  lint: tool("biome check --error-on-warnings"),
  unused: tool("knip --no-progress"),
  layers: tool("depcruise apps packages scripts e2e"),
  types: tool("turbo run typecheck --continue --output-logs=errors-only"),
  unit: unitTests,
  e2e: endToEndTests,
  inngest: inngestTest,
};

export const NAMES = [...Object.keys(CHECKS), ...PACKAGES.map(({ name }) => name)];

/** Without a name, every check. An unknown name gives none. */
export function chooseChecks(name: string | undefined, args: string[]): Check[] {
  const all = Object.entries(CHECKS).map(([each, run]) => ({ name: each, run, args }));
  if (name === undefined) {
    // The `inngest` check runs this spec, in a network namespace of its own.
    const withoutInngest = ["--grep-invert=inngest.process.spec"];
    return all.map((check) => (check.name === "e2e" ? { ...check, args: withoutInngest } : check));
  }
  if (PACKAGES.some((each) => each.name === name)) {
    return [{ name, run: unitTests, args: [`--project=${name}`, ...args] }];
  }
  return all.filter((check) => check.name === name);
}
