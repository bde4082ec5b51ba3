import { router } from "../trpc";

export const liveRouter = router({});
