/** How far the server is with a file that has arrived. */
export type ImportProgress =
  | { stage: "reading" }
  | { stage: "splitting"; cases: number }
  | { stage: "saving"; saved: number; cases: number };

export type OnProgress = (progress: ImportProgress) => void;

/** Progress is kept in this process only. A page that polls another server gets null, and keeps its last value. */
const underWay = new Map<string, ImportProgress>();

/** `progressTag` is made up by the page that sends the file. */
export function progressOf(workspaceId: string, progressTag: string): ImportProgress | null {
  return underWay.get(`${workspaceId} ${progressTag}`) ?? null;
}

export async function withProgress<Result>(
  workspaceId: string,
  progressTag: string | undefined,
  work: (onProgress: OnProgress) => Promise<Result>,
): Promise<Result> {
  if (progressTag === undefined) return work(() => undefined);
  const key = `${workspaceId} ${progressTag}`;
  underWay.set(key, { stage: "reading" });
  return work((progress) => underWay.set(key, progress)).finally(() => underWay.delete(key));
}
