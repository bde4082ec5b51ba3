import { z } from "zod";

/** What a person set out to do. It waits in an encrypted cookie while they are at the provider. */
export const intentSchema = z.object({
  /** The page to open afterwards. The sign-in page checks it. */
  next: z.string().optional(),
  invitationToken: z.string().optional(),
  /** Set when they may make the server's first account. */
  firstWorkspaceName: z.string().optional(),
  /** The browser's known-browser cookies, which it does not send when it comes back from another site. */
  marks: z.array(z.string()),
});

export type Intent = z.output<typeof intentSchema>;
