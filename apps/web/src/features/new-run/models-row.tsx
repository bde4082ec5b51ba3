import type { RunShape } from "@whetstone/core";
import { LIMITS } from "@whetstone/core/limits";
import { Plus } from "lucide-react";
import type { ReactNode } from "react";

import { Button } from "@/components/button";
import { useCan } from "@/lib/viewer";

import { useCatalog } from "../../lib/catalog";
import { Choice, Missing } from "./choice";
import { FormRow } from "./form-row";
import {
  builtInOptions,
  type ChosenModels,
  type ModelOption,
  NO_OPTIMIZER,
  type PickedModels,
} from "./models";

type ModelsRowProps = Omit<RunShape, "preset"> &
  PickedModels & { options: ModelOption[]; needsJudge: boolean; onChange(changes: ChosenModels): void };

function Targets({ kind, options, targetIds, targets, onChange }: ModelsRowProps): ReactNode {
  const all = [...options, ...builtInOptions(useCatalog())];
  const use = kind === "task" ? "Answers the cases." : "Decides which skill to load.";
  return targetIds.map((id, index) => {
    const first = targets[0]?.note ?? `${use} Choose the model that you use in production.`;
    const remove = (
      <button
        type="button"
        className="link"
        onClick={() => onChange({ targets: targetIds.filter((other) => other !== id) })}
      >
        Remove target {index + 1}
      </button>
    );
    return (
      <Choice
        // biome-ignore lint/suspicious/noArrayIndexKey: a key from the choice would take the focus away on each change.
        key={index}
        label={index === 0 ? "Target" : `Target ${index + 1}`}
        hint={index === 0 ? first : remove}
        options={all.filter((option) => option.id === id || !targetIds.includes(option.id))}
        value={targets[index]?.id}
        onChange={(next) => onChange({ targets: targetIds.with(index, next) })}
      />
    );
  });
}

export function ModelsRow(props: ModelsRowProps): ReactNode {
  const { method, options, targetIds, optimizer, judge, needsJudge, onChange } = props;
  const canConnect = useCan("connections:write");
  const catalog = useCatalog();
  const unused = [...options, ...builtInOptions(catalog)].find(({ id }) => !targetIds.includes(id));
  return (
    <FormRow title="Models">
      <Targets {...props} />
      {method !== null && options.length > 0 && (
        <Choice
          label="Optimizer"
          hint={catalog.methods[method].optimizer.job}
          options={catalog.methods[method].optimizer.required ? options : [NO_OPTIMIZER, ...options]}
          value={optimizer === null ? NO_OPTIMIZER.id : optimizer?.id}
          onChange={(id) => onChange({ optimizer: id })}
        />
      )}
      {needsJudge && options.length > 0 && (
        <Choice
          label="Judge"
          hint={
            judge && targetIds.includes(judge.id)
              ? "Checks each answer against the written expectations. This model is also a target, so it may favour its own answers."
              : "Checks each answer against the written expectations. It never sees the skill."
          }
          options={options}
          value={judge?.id}
          onChange={(id) => onChange({ judge: id })}
        />
      )}
      {options.length === 0 && (
        <Missing what="connection to a language model" href="/settings/connections">
          {canConnect ? "Add one" : "Ask an admin to add one"}
        </Missing>
      )}
      {unused && targetIds.length < LIMITS.targetModels && (
        <div className="sm:col-span-2">
          <Button size="sm" icon={Plus} onClick={() => onChange({ targets: [...targetIds, unused.id] })}>
            Add a target
          </Button>
        </div>
      )}
    </FormRow>
  );
}
