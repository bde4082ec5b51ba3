import type { Run } from "@/features/runs/types";
import { useKept } from "@/lib/use-kept";

import type { Draft } from "./draft";
import { type ChosenModels, modelsOf } from "./models";

/** `askedRivals` is undefined until someone chooses, which means every other live skill. */
type Choices = { typed: Draft; chosen: ChosenModels; askedRivals: string[] | undefined };

type RunForm = Choices & { change(changes: Partial<Choices>): void; forget(): void };

/** The state of the form that starts a run. It begins with an earlier run's choices, and survives Back and a reload. */
export function useRunForm(name: string, typed: Draft, earlier: Run | undefined): RunForm {
  const [changed, setChanged, forget] = useKept<Partial<Choices>>(`${name} from ${earlier?.number}`, {});
  return {
    typed,
    chosen: modelsOf(earlier),
    askedRivals: earlier?.kind === "trigger" ? earlier.config.rivalSkillIds : undefined,
    ...changed,
    change: (changes) => setChanged((before) => ({ ...before, ...changes })),
    forget,
  };
}
