import { router } from "../trpc";

export const deletionRouter = router({});
