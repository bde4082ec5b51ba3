import { router } from "../trpc";

export const skillsRouter = router({});
