import type { ReactNode } from "react";

import { Checkbox } from "@/components/checkbox";
import { useCatalog } from "../../lib/catalog";
import { shapeIn } from "../runs/tuning";
import { OptionField } from "./advanced";
import { FormRow } from "./form-row";
import { type DraftProps, NumberField } from "./number-field";
import type { PlanState } from "./use-plan";

/** The harness, and the settings that come with an agent. A trigger set has none of them. */
export function AgentRow({ plan, ...bound }: DraftProps & Pick<PlanState, "plan">): ReactNode {
  const { draft, onChange } = bound;
  const catalog = useCatalog();
  const { options } = shapeIn(catalog, draft);
  if (!options.includes("harness")) return null;
  const { harness = "auto", sandbox, load, maxTurns, timeLimitMs, editScripts } = draft;
  // A field that was touched stays, because it may be the reason why there is no plan.
  const touched = [load, maxTurns, timeLimitMs, editScripts].some((value) => value !== undefined);
  const hasAgent = harness === "auto" ? touched || plan?.harness === "agent" : harness === "agent";
  const runsCommands = hasAgent || sandbox !== undefined || (plan?.sandbox ?? "auto") !== "auto";
  return (
    <FormRow title="Agent">
      <OptionField {...bound} name="harness" />
      {runsCommands && <OptionField {...bound} name="sandbox" />}
      {hasAgent && (
        <>
          <NumberField {...bound} name="maxTurns" placeholder={catalog.options.maxTurns.describeDefault} />
          <NumberField
            {...bound}
            name="timeLimitMs"
            placeholder={catalog.options.timeLimitMs.describeDefault}
          />
          <OptionField {...bound} name="load" />
        </>
      )}
      {hasAgent && options.includes("editScripts") && (
        <Checkbox
          className="sm:col-span-2"
          checked={editScripts ?? false}
          onChange={({ target }) => onChange({ editScripts: target.checked })}
          label={
            <>
              {catalog.options.editScripts.label}{" "}
              <span className="block text-sm text-text-3">{catalog.options.editScripts.help}</span>
            </>
          }
        />
      )}
    </FormRow>
  );
}
