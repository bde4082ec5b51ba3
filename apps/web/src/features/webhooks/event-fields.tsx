import { EVENT_GROUPS, type EventType } from "@whetstone/server/webhook-events";
import type { ReactNode } from "react";

import { Checkbox } from "@/components/checkbox";

type EventFieldsProps = { chosen: EventType[]; onChange(chosen: EventType[]): void };

export function EventFields({ chosen, onChange }: EventFieldsProps): ReactNode {
  const toggle = (type: EventType): void =>
    onChange(chosen.includes(type) ? chosen.filter((other) => other !== type) : [...chosen, type]);
  return (
    <div>
      <div className="grid gap-x-4 gap-y-3 sm:grid-cols-2">
        {Object.entries(EVENT_GROUPS).map(([heading, events]) => (
          <fieldset key={heading} className="space-y-1">
            <legend className="mb-1 font-medium text-sm text-text-2">{heading}</legend>
            {(Object.entries(events) as [EventType, string][]).map(([type, label]) => (
              <Checkbox
                key={type}
                label={label}
                checked={chosen.includes(type)}
                onChange={() => toggle(type)}
              />
            ))}
          </fieldset>
        ))}
      </div>
      <p className="mt-2 text-sm text-text-3">The runs of a batch send no events of their own.</p>
    </div>
  );
}
