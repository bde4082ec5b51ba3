import { describeBuiltIn } from "@whetstone/core/wording";
import type { ReactNode } from "react";

import { Input } from "@/components/field";

import { type Draft, RATES, type Rate, toAccess } from "./draft";
import { useBuiltInPrices } from "./use-built-in-prices";

const NAMES: Record<Rate, string> = {
  input: "Input",
  output: "Output",
  cacheRead: "Cache read",
  cacheWrite: "Cache write",
};

export function PriceFields({
  draft,
  onChange,
}: {
  draft: Draft;
  onChange(changes: Partial<Draft>): void;
}): ReactNode {
  const models = [...new Set(toAccess(draft).models)];
  const builtIns = useBuiltInPrices(toAccess(draft));
  if (models.length === 0 || draft.provider === "claude-code") return null;
  return (
    <fieldset className="min-w-0 space-y-2 sm:col-span-2">
      <legend className="font-medium text-sm text-text-2">Prices, in US dollars for a million tokens</legend>
      {models.map((modelId) => {
        const typed = draft.prices.get(modelId) ?? {};
        const listed = builtIns.get(modelId);
        const begun = Object.values(typed).some(Boolean);
        return (
          <div key={modelId}>
            <p className="truncate font-mono text-sm text-text-3">{modelId}</p>
            <div className="grid grid-cols-2 gap-2 sm:grid-cols-4">
              {RATES.map((rate) => (
                <Input
                  key={rate}
                  type="number"
                  min={0}
                  step="any"
                  aria-label={`${NAMES[rate]} price of ${modelId}`}
                  placeholder={NAMES[rate]}
                  required={begun && (rate === "input" || rate === "output")}
                  value={typed[rate] ?? ""}
                  onChange={({ target }) =>
                    onChange({
                      prices: new Map(draft.prices).set(modelId, { ...typed, [rate]: target.value }),
                    })
                  }
                />
              ))}
            </div>
            {listed && !begun && (
              <p className="mt-1 text-sm text-text-2">
                Built-in price of {listed.builtIn?.date}: {describeBuiltIn(listed)}.
                {listed.builtIn?.mayCostMore &&
                  " You may pay more, so a spending limit needs your own price."}
              </p>
            )}
          </div>
        );
      })}
      <p className="text-sm text-text-3">
        The boxes are for input, output, cache read and cache write. A price that you type takes the place of
        a built-in one. With neither, a run's cost shows as unknown, so type 0 for a free model. If left
        blank, a cache read costs the same as input, and a cache write 25% more.
      </p>
    </fieldset>
  );
}
