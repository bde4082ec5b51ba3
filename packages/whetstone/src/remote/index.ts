// What `push` and `pull` reach a dashboard with.

export { clientOf, dashboardOf, toForm } from "./client";
export { openServer, type Server } from "./server";
export { describeSaved, placeOf, zipOf } from "./upload";
