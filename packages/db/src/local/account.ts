/** Postgres refuses to run as root, so root runs it as `nobody`. Undefined for everyone else. */
export const POSTGRES_ACCOUNT: { uid: number; gid: number } | undefined =
  process.getuid?.() === 0 ? { uid: 65534, gid: 65534 } : undefined;

/** Keeps our secrets, and the user's own PG* settings, away from the private cluster. */
export const POSTGRES_ENVIRONMENT: NodeJS.ProcessEnv = Object.fromEntries([
  ["LC_ALL", "C"],
  ...Object.entries(process.env).filter(([name]) =>
    /^(PATH|LD_LIBRARY_PATH|SYSTEMROOT|COMSPEC)$/i.test(name),
  ),
]);
