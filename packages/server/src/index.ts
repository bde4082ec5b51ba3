export { PROVIDERS } from "@whetstone/models";

export { handleApi } from "./api/http";
export type { PushReview } from "./api/review-push";
export { handleAuditExport } from "./audit/handler";
export * from "./auth";
export { startBackground } from "./background";
export { handleAuth, handleHealth, handleTrpc } from "./http";
export type { AppRouter } from "./router";
export { BUILT_IN_CHOICES } from "./runs/built-ins";
export { getRuntime } from "./runtime";
export { findHolders } from "./workspace/holders";
