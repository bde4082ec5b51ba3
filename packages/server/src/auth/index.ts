export { PASSWORD_LENGTH } from "./auth";
export { type SignUpMode, signUpMode } from "./sign-up";
export { findViewer, type Viewer } from "./viewer";
