export { PASSWORD_LENGTH } from "./auth";
export type { InvitationPreview } from "./join";
export type { ResetPreview } from "./password";
export { type SignUpMode, signUpMode } from "./sign-up";
export { findSession, findViewer, type Viewer } from "./viewer";
