export { PROVIDERS } from "@whetstone/models";

export { PASSWORD_LENGTH } from "./auth/auth";
export { type SignUpMode, signUpMode } from "./auth/sign-up";
export { findViewer, type Viewer } from "./auth/viewer";
export { startBackground } from "./background";
export { handleAuth, handleHealth, handleTrpc } from "./http";
export type { AppRouter } from "./router";
export { getRuntime } from "./runtime";
