import type { Run } from "@/features/runs/types";
import { useKept } from "@/lib/use-kept";
import { useUrlState } from "@/lib/use-url-state";

import type { Draft } from "./draft";
import { type ChosenModels, modelsOf } from "./models";

/** `askedRivals` is undefined until someone chooses, which means every other live skill. */
type Choices = { typed: Draft; chosen: ChosenModels; askedRivals: string[] | undefined };

type RunForm = Choices & { change(changes: Partial<Choices>): void; forget(): void };

/** The state of the form that starts a run. It begins with an earlier run's choices, and survives Back and a reload. */
export function useRunForm(name: string, typed: Draft, earlier: Run | undefined): RunForm {
  // A link from the heat map names the model to tune on. It opens a form of its own, whatever was typed in another.
  const [tuneOn] = useUrlState("tuneOn");
  const start = tuneOn ? `tuning on ${tuneOn}` : earlier?.number;
  const [changed, setChanged, forget] = useKept<Partial<Choices>>(`${name} from ${start}`, {});
  return {
    typed,
    chosen: tuneOn ? { targets: [tuneOn] } : modelsOf(earlier),
    askedRivals: earlier?.kind === "trigger" ? earlier.config.rivalSkillIds : undefined,
    ...changed,
    change: (changes) => setChanged((before) => ({ ...before, ...changes })),
    forget,
  };
}
