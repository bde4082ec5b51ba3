import { counted } from "@whetstone/core/wording";
import type { ReactNode } from "react";

import { Checkbox } from "@/components/checkbox";
import { RadioCard } from "@/components/radio-card";
import { describeMethod } from "@/features/runs/status";
import { useCatalog } from "../../lib/catalog";
import { methodsIn } from "../runs/tuning";
import { BaselineChoice } from "./baseline-choice";
import { FormRow } from "./form-row";
import type { DraftProps } from "./number-field";
import type { Sources } from "./use-sources";

const MEASURING =
  "Score this version, or compare it with another version or with no skill. Nothing is edited.";

export function MethodRow(props: DraftProps & Sources): ReactNode {
  const { draft, onChange, dataset } = props;
  const catalog = useCatalog();
  return (
    <FormRow title="What to do">
      <div className="grid gap-3 sm:col-span-2 md:grid-cols-2">
        {[...methodsIn(catalog, draft.kind), null].map((method) => (
          <RadioCard
            key={method}
            name="method"
            label={describeMethod(catalog, { method })}
            description={method === null ? MEASURING : catalog.methods[method].summary}
            checked={draft.method === method}
            onChange={() => onChange({ method })}
          />
        ))}
      </div>
      {draft.method === null && <BaselineChoice {...props} />}
      {draft.method === null && (
        <Checkbox
          className="sm:col-span-2"
          checked={draft.openSealed}
          onChange={(event) => onChange({ openSealed: event.target.checked })}
          label={
            <>
              Measure the sealed cases too{" "}
              <span className="block text-sm text-text-3">
                Sealed cases are held back for a final test. The more often they are used, the more likely it
                is that a good verdict is luck.
                {dataset && ` Runs have opened them ${counted(dataset.openings, "time")} so far.`}
              </span>
            </>
          }
        />
      )}
    </FormRow>
  );
}
