import type { Prisma } from "@whetstone/db";

import type { EventType, TEST_EVENT } from "./event-types";

/** What happened, as it was when the change was made. */
export type News = {
  /** It holds nothing that a person typed, because Slack reads it as markup. */
  title: string;
  /** Plain sentences, which may hold names. */
  lines: string[];
  /** What the person who acted wrote. */
  note?: string | undefined;
  /** The page to open, within the workspace, such as "/runs/4". */
  path: string;
  /** The event's own keys in a signed payload. */
  facts: Prisma.InputJsonObject;
};

/** What a delivery stores. Its link is made when it is sent, from the server's address at that time. */
export type Message = News & {
  type: EventType | typeof TEST_EVENT;
  workspace: { id: string; name: string };
};
