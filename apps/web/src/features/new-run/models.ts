import type { MethodName } from "@whetstone/core";

import type { Connection } from "@/features/connections/types";
import type { Run } from "@/features/runs/types";
import type { Catalog } from "@/lib/catalog";

type Model = Run["models"][string];

export type ModelOption = { id: string; name: string; model: Model; note?: string };

/** The ids of the chosen options. Undefined until someone chooses. */
export type ChosenModels = { targets?: string[]; optimizer?: string; judge?: string };

function optionOf(model: Model, name: string): ModelOption {
  return { id: `${model.connectionId}/${model.modelId}`, name, model };
}

export function builtInOptions({ builtIns }: Catalog): ModelOption[] {
  return builtIns.map(({ model, label, abilities: { note, free } }) => ({
    ...optionOf(model, label),
    note: [note, free && "It costs nothing."].filter(Boolean).join(" "),
  }));
}

export const NO_OPTIMIZER = { id: "none", name: "None" };

/** The language models. */
export function modelOptions(connections: Connection[]): ModelOption[] {
  return connections.flatMap(({ id: connectionId, name, models }) =>
    models.map((modelId) => optionOf({ connectionId, modelId }, `${modelId} (${name})`)),
  );
}

export function modelsOf(earlier: Run | undefined): ChosenModels {
  if (!earlier) return {};
  const idOf = (name: string): string => {
    const model = earlier.models[name];
    return model ? optionOf(model, name).id : name;
  };
  const { method, targets, optimizer, judge } = earlier.config;
  const none = method === null ? undefined : NO_OPTIMIZER.id;
  return {
    targets: targets.map(idOf),
    optimizer: optimizer === null ? none : idOf(optimizer),
    judge: judge === null ? undefined : idOf(judge),
  };
}

/** A model is undefined when the one asked for is gone. The optimizer is null when the run has none. */
export type PickedModels = {
  targetIds: string[];
  targets: (ModelOption | undefined)[];
  optimizer: ModelOption | null | undefined;
  /** The judge is used only for a dataset that needs one. */
  judge: ModelOption | undefined;
};

export function pickModels(
  catalog: Catalog,
  options: ModelOption[],
  chosen: ChosenModels,
  method: MethodName | null,
): PickedModels {
  const all = [...options, ...builtInOptions(catalog)];
  const targetIds = chosen.targets ?? all.slice(0, 1).map(({ id }) => id);
  const targets = targetIds.map((asked) => all.find(({ id }) => id === asked));
  const judge = chosen.judge === undefined ? options[0] : options.find(({ id }) => id === chosen.judge);
  const unchosen = chosen.optimizer === undefined || chosen.optimizer === NO_OPTIMIZER.id;
  if (method === null || (!catalog.methods[method].optimizer.required && unchosen))
    return { targetIds, targets, judge, optimizer: null };
  return {
    targetIds,
    targets,
    judge,
    optimizer: unchosen ? options[0] : options.find(({ id }) => id === chosen.optimizer),
  };
}
