export { SetupError } from "./errors";
export { hasAccount, hasWorkspace } from "./exists";
export { type LocalPostgres, runningPostgresUrl, startLocalPostgres } from "./local/postgres";
export { migrate } from "./migrate";
export { recoverAccount } from "./recover";
