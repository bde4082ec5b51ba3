import type { SearchConfig } from "../../search/config";
import type { Surface } from "../../search/records";
import { targetAbilities } from "../../trials/target";
import type { MutationOptions } from "./options";
import { isBodyWeak, type Weaknesses } from "./weaknesses";

type Rules = Pick<SearchConfig, "kind" | "targets" | "abilities"> & MutationOptions;

export const seesOnlyTable = (config: Rules): boolean =>
  targetAbilities(config).every(({ reads }) => reads === "routing-table");

/** The parts of the skill that the targets can see. A change to anything else could win only by chance. */
export function visibleSurfaces(config: Rules): Surface[] {
  const { kind, surface } = config;
  if (kind === "trigger") return ["description"];
  if (seesOnlyTable(config)) return ["routing"];
  return surface === "both" ? ["routing", "body"] : [surface];
}

export type Share = { surface: Surface; slots: number };

/**
 * Divides an epoch's candidates among the parts of the skill, the weaker part first. If both are weak,
 * each gets at least one.
 */
export function shareOut(config: Rules, weaknesses: Weaknesses): Share[] {
  const { candidates } = config;
  const surfaces = visibleSurfaces(config).filter(
    (surface) => surface !== "routing" || weaknesses.workflows.length > 0,
  );
  if (surfaces.length < 2) return surfaces.map((surface) => ({ surface, slots: candidates }));

  const routing = weaknesses.unrouted.length;
  const body = isBodyWeak(weaknesses) ? Math.max(1, weaknesses.failedExpectations.length) : 0;
  const lesser = Math.min(routing, body);
  const fair = Math.max(1, Math.round((candidates * lesser) / (routing + body)));
  const slots = lesser === 0 ? 0 : Math.min(fair, Math.floor(candidates / 2));
  const [first, second]: [Surface, Surface] = routing >= body ? ["routing", "body"] : ["body", "routing"];
  return [
    { surface: first, slots: candidates - slots },
    { surface: second, slots },
  ];
}
