import { keepPreviousData, skipToken, useQuery } from "@tanstack/react-query";
import { useState } from "react";
import superjson from "superjson";

import { toNumber } from "@/features/new-run/draft";
import {
  builtInOptions,
  type ChosenModels,
  type ModelOption,
  type PickedModels,
  pickModels,
} from "@/features/new-run/models";
import { useCatalog } from "@/lib/catalog";
import { useTRPC } from "@/lib/trpc";
import { useSettled } from "@/lib/use-settled";

import type { BatchPlan, BatchSettings } from "./types";

const TYPING_MS = 500;

export type NumberName = "repeats" | "temperature" | "maxCalls" | "maxCostUsd";

/** The form as it is typed. A blank number stands for its default. */
type Typed = ChosenModels & Record<NumberName, string>;

export type BatchForm = {
  typed: Typed;
  change(changes: Partial<Typed>): void;
  options: ModelOption[];
  picked: PickedModels;
  /** Undefined while a target is not chosen. */
  settings: BatchSettings | undefined;
  plan: BatchPlan | undefined;
  planError: { message: string } | null;
  /** The plan being shown is for earlier settings. */
  updating: boolean;
  /** This keeps its value after an error, since choosing another judge may fix that error. */
  needsJudge: boolean;
};

function typedFrom(earlier: BatchSettings | undefined, options: ModelOption[]): Typed {
  const idsOf = (models: BatchSettings["targets"]): string[] =>
    models.flatMap(
      ({ connectionId, modelId }) =>
        options.find(({ model }) => model.connectionId === connectionId && model.modelId === modelId)?.id ??
        [],
    );
  const targets = idsOf(earlier?.targets ?? []);
  return {
    targets: targets.length > 0 ? targets : undefined,
    judge: idsOf(earlier?.judge ? [earlier.judge] : [])[0],
    repeats: String(earlier?.repeats ?? ""),
    temperature: String(earlier?.temperature ?? ""),
    maxCalls: String(earlier?.maxCalls ?? ""),
    maxCostUsd: String(earlier?.maxCostUsd ?? ""),
  };
}

/** A batch's settings, starting from `earlier`, with the plan that they give. */
export function useBatchForm(options: ModelOption[], earlier: BatchSettings | undefined): BatchForm {
  const catalog = useCatalog();
  const [typed, setTyped] = useState(() => typedFrom(earlier, [...options, ...builtInOptions(catalog)]));
  const picked = pickModels(catalog, options, typed, null);
  const numberOf = (name: NumberName): number | undefined => {
    const text = typed[name].trim().replace(/^\$/, "");
    return text === "" ? undefined : toNumber(catalog, name, text);
  };
  const targets = picked.targets.flatMap((target) => target?.model ?? []);
  const numbers = {
    repeats: numberOf("repeats"),
    temperature: numberOf("temperature"),
    maxCalls: numberOf("maxCalls"),
    maxCostUsd: numberOf("maxCostUsd"),
  };
  const settings =
    targets.length > 0 ? { targets, judge: picked.judge?.model ?? null, ...numbers } : undefined;

  // As text, so that the same settings are the same value. JSON would turn NaN into null.
  const text = superjson.stringify(settings);
  const settled = useSettled(text, TYPING_MS);
  const { data, error, isPlaceholderData, isLoading } = useQuery(
    useTRPC().batches.plan.queryOptions(superjson.parse<typeof settings>(settled) ?? skipToken, {
      placeholderData: keepPreviousData,
      // It plans every suite, and what has waited longest changes with each batch.
      ...{ refetchOnWindowFocus: false, gcTime: 0 },
    }),
  );
  const [needsJudge, setNeedsJudge] = useState(false);
  if (data?.needsJudge && !needsJudge) setNeedsJudge(true);
  return {
    ...{ typed, options, picked, settings, needsJudge },
    change: (changes) => setTyped({ ...typed, ...changes }),
    plan: error ? undefined : data,
    planError: error,
    updating: settled !== text || isPlaceholderData || isLoading,
  };
}
