import { methodOf } from "../methods/table";
import type { Documents } from "../skill/documents";
import { assertRoutingTable } from "../skill/routing-table";
import { targetAbilities } from "../trials/target";
import type { RunConfig } from "./config";

/** Refuses a skill that this run could only score as 0, or could never change. */
export function assertMeasurable(config: RunConfig, documents: Documents): void {
  const router = targetAbilities(config).find(({ reads }) => reads === "routing-table");
  if (router && config.kind === "task")
    assertRoutingTable(documents, router.title, "choose a language model");
  if (config.method !== null) methodOf(config.method).checkSkill?.(config, documents);
}
