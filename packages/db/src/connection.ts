import pg from "pg";

import { SetupError } from "./errors";

const CONNECT_TIMEOUT_MS = 10_000;

/** Runs `work` on a connection of its own. Closing it rolls back an open transaction and frees its locks. */
export async function withConnection<T>(url: string, work: (client: pg.Client) => Promise<T>): Promise<T> {
  const client = createClient(url);
  // A dropped connection also fails the query in flight, and is reported there.
  client.on("error", () => {});
  try {
    await client.connect().catch((cause: NodeJS.ErrnoException) => {
      const where = `${client.host}:${client.port}`;
      throw new SetupError(
        `Cannot connect to the database at ${where} (${cause.message || cause.code}). Check DATABASE_URL, and that PostgreSQL is running.`,
      );
    });
    return await work(client);
  } finally {
    await client.end();
  }
}

function createClient(url: string): pg.Client {
  const malformed = new SetupError(
    "DATABASE_URL is not a PostgreSQL address. Write it as postgresql://USER:PASSWORD@HOST:PORT/DATABASE, with symbols in the password percent-encoded.",
  );
  // After an unescaped "/", "?" or "#", part of the password would be read, and shown, as the host or port.
  if (!/^postgres(ql)?:\/\/[^/?#]*([/?][^@#]*|\/[^@#]*\?[^#]*)?$/.test(url)) throw malformed;
  try {
    return new pg.Client({ connectionString: url, connectionTimeoutMillis: CONNECT_TIMEOUT_MS });
  } catch (error) {
    const { code, path } = error as NodeJS.ErrnoException;
    throw path ? new SetupError(`Cannot read ${path}, which DATABASE_URL names (${code}).`) : malformed;
  }
}
