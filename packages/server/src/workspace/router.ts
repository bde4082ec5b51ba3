import { router } from "../trpc";

export const workspaceRouter = router({});
