import { GRADERS } from "./graders";
import type { DatasetVersion } from "./types";

export function graderName({ grader, runnableCount }: DatasetVersion): string {
  return runnableCount > 0 ? (grader ? GRADERS[grader].label : "Per case") : "None";
}

export function sourceOf({ fileName, note }: DatasetVersion): string {
  return note ?? (fileName || "Edited");
}
