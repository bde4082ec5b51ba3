import { router } from "../trpc";

/** What the command line needs beyond the dashboard's own procedures. */
export const remoteRouter = router({});
