import type { Connection } from "@/features/connections/types";
import type { Run } from "@/features/runs/types";

type Model = Run["models"][string];

export type ModelOption = { id: string; name: string; model: Model };

/** The ids of the chosen options. */
export type ChosenModels = Record<"target" | "optimizer", string | undefined>;

function idOf({ connectionId, modelId }: Model): string {
  return `${connectionId}/${modelId}`;
}

export function modelOptions(connections: Connection[]): ModelOption[] {
  return connections.flatMap(({ id: connectionId, name, models }) =>
    models.map((modelId) => {
      const model = { connectionId, modelId };
      return { id: idOf(model), name: `${modelId} (${name})`, model };
    }),
  );
}

export function modelsOf(earlier: Run | undefined): ChosenModels {
  const named = (name: string | null | undefined): string | undefined => {
    const model = name && earlier?.models[name];
    return model ? idOf(model) : undefined;
  };
  return { target: named(earlier?.config.targets[0]), optimizer: named(earlier?.config.optimizer) };
}
