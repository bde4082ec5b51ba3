import { withConnection } from "./connection";

/** Whether anyone has signed up, in a migrated database. */
export function hasAccount(url: string): Promise<boolean> {
  return withConnection(url, async (client) => {
    const { rows } = await client.query('SELECT 1 FROM "User" LIMIT 1');
    return rows.length > 0;
  });
}

export function hasWorkspace(url: string, id: string): Promise<boolean> {
  return withConnection(url, async (client) => {
    const { rows } = await client.query('SELECT 1 FROM "Workspace" WHERE id = $1', [id]);
    return rows.length > 0;
  });
}
