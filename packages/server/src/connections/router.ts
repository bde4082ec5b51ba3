import { router } from "../trpc";

export const connectionsRouter = router({});
