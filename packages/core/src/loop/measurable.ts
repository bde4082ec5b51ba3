import type { Documents } from "../documents";
import { InputError } from "../errors";
import { KEYWORD_ROUTER } from "../model";
import { routingTables } from "../mutations/routing-table";
import { assertRoomForFailures } from "../proposers/prompt-size";
import type { RunConfig } from "./config";

/** Refuses documents that this run could only score as 0, or could not change, whatever they say. */
export function assertMeasurable(config: RunConfig, documents: Documents): void {
  assertRoomForFailures(config, documents);
  const { kind, method, surface, targets } = config;
  const routes = targets.includes(KEYWORD_ROUTER);
  if (kind !== "task" || !(routes || (method === "mutations" && surface === "routing"))) return;
  if (routingTables(documents.skill).length > 0) return;
  const [who, other] = routes
    ? ["The keyword router", "choose a language model"]
    : ["The routing surface", "choose the body surface"];
  throw new InputError(
    `${who} needs a routing table, and this skill has none. Add a markdown table with the headers Trigger and Workflow, or ${other}.`,
  );
}
