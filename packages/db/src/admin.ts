export { SetupError } from "./errors";
export { hasAccount } from "./has-account";
export { type LocalPostgres, runningPostgresUrl, startLocalPostgres } from "./local/postgres";
export { migrate } from "./migrate";
export { recoverAccount } from "./recover";
