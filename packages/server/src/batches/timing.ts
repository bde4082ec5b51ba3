import { Cron } from "croner";
import { z } from "zod";

const BAD_ZONE = "That is not a time zone. Give a name such as Europe/Paris.";

function isTimeZone(timeZone: string): boolean {
  try {
    new Intl.DateTimeFormat("en", { timeZone });
    return true;
  } catch {
    return false;
  }
}

export const timingSchema = z.object({
  /** From 0 for Sunday to 6 for Saturday, or null for every day. */
  weekday: z.number().int().min(0).max(6).nullable(),
  time: z.iso.time({ precision: -1, error: "That is not a time of day. Write one as 06:30." }),
  timeZone: z.string().max(100, BAD_ZONE).refine(isTimeZone, BAD_ZONE),
});

export type Timing = z.infer<typeof timingSchema>;

/** The first moment after `after` at which a schedule is due. */
export function nextTime({ weekday, time, timeZone }: Timing, after: Date): Date {
  const [hour, minute] = time.split(":").map(Number);
  const next = new Cron(`${minute} ${hour} * * ${weekday ?? "*"}`, { timezone: timeZone }).nextRun(after);
  if (!next) throw new Error(`No time follows ${after.toISOString()}.`);
  return next;
}
