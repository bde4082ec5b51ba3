import { accept, draft, type GrowEvent, harvest } from "@whetstone/library";

import { EXIT } from "../exit";
import { printJson, say, warn } from "../output";
import { untilStopped } from "../run/until-stopped";

type Shared = { signal: AbortSignal; onEvent(event: GrowEvent): void; commandLine: { watched: boolean } };

function print({ type, text }: GrowEvent): void {
  if (type === "warning") warn(text);
  else say(type === "error" ? `error: ${text}` : text);
  if (type === "error") process.exitCode = EXIT.failed;
}

const inTerminal = (work: (shared: Shared) => Promise<unknown>): Promise<void> =>
  untilStopped(print, async (shared) =>
    printJson(await work({ ...shared, commandLine: { watched: false } })),
  );

export const draftCommand = ({
  skillPath,
  evalSet,
  ...flags
}: {
  skillPath: string;
  evalSet?: string;
}): Promise<void> => inTerminal((shared) => draft({ ...flags, ...shared, skill: skillPath, cases: evalSet }));

export const harvestCommand = (path: string, { skillPath, ...flags }: { skillPath: string }): Promise<void> =>
  inTerminal((shared) => harvest(path, { ...flags, ...shared, skill: skillPath }));

export const acceptCommand = (
  file: string,
  { evalSet, ids, ...flags }: { evalSet: string; ids?: string[] },
): Promise<void> =>
  inTerminal((shared) => accept(file, { ...flags, ...shared, cases: evalSet, ids: ids?.map(Number) }));
