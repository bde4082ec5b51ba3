import type { ReactNode } from "react";

import { Checkbox } from "@/components/checkbox";
import { Link } from "@/components/link";
import type { Skill } from "@/features/skills/types";

import { FormRow } from "./form-row";

type RivalsRowProps = { others: Skill[]; chosen: string[]; onChange(ids: string[]): void };

export function RivalsRow({ others, chosen, onChange }: RivalsRowProps): ReactNode {
  const all = chosen.length === others.length;
  return (
    <FormRow title="Rivals">
      {others.length === 0 ? (
        <p className="text-text-3 sm:col-span-2">
          This is the only live skill, so no other competes with it. It may load more often here than in real
          use.{" "}
          <Link href="/skills/new" className="link underline">
            Add the agent's other skills
          </Link>
        </p>
      ) : (
        <div className="space-y-2 sm:col-span-2">
          <p className="text-sm text-text-3">
            Rivals are other skills that the model could load instead. It sees their live descriptions beside
            this one. A run that tunes this description may not take the queries of their linked trigger sets.{" "}
            <button
              type="button"
              className="link"
              onClick={() => onChange(all ? [] : others.map(({ id }) => id))}
            >
              {all ? "Choose none" : "Choose all"}
            </button>
          </p>
          <div className="wrap-anywhere grid max-h-48 gap-x-3 gap-y-1.5 overflow-y-auto p-0.5 sm:grid-cols-2">
            {others.map(({ id, name }) => (
              <Checkbox
                key={id}
                label={name}
                checked={chosen.includes(id)}
                onChange={({ target }) =>
                  onChange(target.checked ? [...chosen, id] : chosen.filter((other) => other !== id))
                }
              />
            ))}
          </div>
        </div>
      )}
    </FormRow>
  );
}
