import type { Page } from "@playwright/test";

/** The server carries out the next calls of this procedure, and their replies never reach the page. */
export function dropReply(page: Page, procedure: string, times = 1) {
  const drop: Parameters<Page["route"]>[1] = (route) => route.fetch().then(() => route.abort());
  return page.route(`**/${procedure}*`, drop, { times });
}

/** A page sends a change three times before it says that the server did not answer. */
export const EVERY_TRY = 3;
