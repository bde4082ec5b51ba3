export { SetupError } from "./errors";
export { hasAccount } from "./has-account";
export { type LocalPostgres, runningPostgresUrl, startLocalPostgres } from "./local/postgres";
export { describeProcess } from "./local/processes";
export { migrate } from "./migrate";
export { recoverAccount } from "./recover";
