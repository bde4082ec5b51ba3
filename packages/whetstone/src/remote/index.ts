// What `push` and `pull` reach a dashboard with.

export { gitFacts } from "../input/git";
export { clientOf, dashboardOf, toForm } from "./client";
export { type Commit, commitFinder } from "./commits";
export { openRepository, type SkillToPush } from "./repository";
export { openServer, type Server } from "./server";
export { describeSaved, placeOf, zipOf } from "./upload";
