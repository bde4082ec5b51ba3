import { z } from "zod";

import { ConflictError } from "../errors";

/** The stamp of the saved value that a form was opened on. Without one, a save replaces whatever is there. */
export const seenField = z.string().max(1000).optional();

export type Seen = { seen?: string | undefined };

/** Someone else has saved since the form was opened. The client gets their `stamp`, and sends it to save over them. */
export class NewerSaveError extends ConflictError {
  override name = "NewerSaveError";
  readonly stamp: string;

  constructor(message: string, stamp: string) {
    super(message);
    this.stamp = stamp;
  }
}

/** Call it under the lock that guards the value. `news` is a sentence that says what the other person did. */
export function refuseOverNewerSave({ seen }: Seen, stamp: string, news: string): void {
  if (seen === undefined || seen === stamp) return;
  throw new NewerSaveError(`${news} Your change is not saved. Save it again to replace theirs.`, stamp);
}
