import type { Db } from "@whetstone/db";

export type Snapshot = {
  /** The tables in which a workspace's rows, or without one any rows, are not as they were. */
  changedTables(workspaceId?: string): Promise<string[]>;
  /** The tables that can hold rows of a workspace, and have none of this one. */
  emptyTables(workspaceId: string): Promise<string[]>;
  restore(): Promise<void>;
};

type Table = { name: string; owner: string | null };

/**
 * Copies every table, so that a test can undo its changes in far less time than it takes to seed again. The counts of
 * failed attempts are left out, since a refused request is meant to change them.
 */
export async function takeSnapshot(db: Db): Promise<Snapshot> {
  const tables = await db.$queryRaw<Table[]>`
    SELECT table_name::text AS name,
      min(column_name::text) FILTER (WHERE column_name = 'workspaceId' OR (table_name, column_name) = ('Workspace', 'id')) AS owner
    FROM information_schema.columns WHERE table_schema = 'public' AND table_name <> 'FailureCount' GROUP BY 1 ORDER BY 1`;
  const owned = tables.filter(({ owner }) => owner !== null);
  const run = (statements: string[]) => db.$executeRawUnsafe(`DO $$ BEGIN ${statements.join("; ")}; END $$`);

  async function tablesWhere(among: Table[], test: (table: Table) => string, ...values: string[]) {
    const sql = among
      .map((table) => `SELECT '${table.name}' AS name WHERE ${test(table)}`)
      .join(" UNION ALL ");
    return (await db.$queryRawUnsafe<{ name: string }[]>(sql, ...values)).map(({ name }) => name);
  }

  function digest(schema: string, { name, owner }: Table, ofOne: boolean): string {
    // Being used is not a change to a key.
    const row = name === "ApiKey" ? "(to_jsonb(t) - 'lastUsedAt')" : "t";
    const where = ofOne ? `WHERE "${owner}" = $1` : "";
    return `(SELECT sum(hashtextextended(${row}::text, 0)) FROM ${schema}."${name}" t ${where})`;
  }

  function changedTables(workspaceId?: string): Promise<string[]> {
    const ofOne = workspaceId !== undefined;
    const differs = (table: Table) =>
      `${digest("public", table, ofOne)} IS DISTINCT FROM ${digest("saved", table, ofOne)}`;
    return ofOne ? tablesWhere(owned, differs, workspaceId) : tablesWhere(tables, differs);
  }

  await run([
    "CREATE SCHEMA saved",
    ...tables.map(({ name }) => `CREATE TABLE saved."${name}" AS TABLE "${name}"`),
  ]);
  return {
    changedTables,
    emptyTables: (workspaceId) =>
      tablesWhere(
        owned,
        ({ name, owner }) => `NOT EXISTS (SELECT FROM "${name}" WHERE "${owner}" = $1)`,
        workspaceId,
      ),
    async restore() {
      const changed = await changedTables();
      if (changed.length === 0) return;
      // A replica checks no foreign key, so the tables can be refilled in any order.
      await run([
        "SET LOCAL session_replication_role = replica",
        ...changed.flatMap((name) => [
          `DELETE FROM "${name}"`,
          `INSERT INTO "${name}" TABLE saved."${name}"`,
        ]),
      ]);
    },
  };
}
