export { hasPasswordToChange, passwordsAreOn } from "./account";
export { PASSWORD_LENGTH } from "./auth";
export type { InvitationPreview } from "./join";
export { refusalSentence } from "./oidc/refusals";
export type { ResetPreview } from "./password";
export { type SignUpMode, signUpMode } from "./sign-up";
export { findSession, findViewer, namingWorkspace, type Viewer } from "./viewer";
