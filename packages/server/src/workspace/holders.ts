import { storable } from "@whetstone/core";
import type { Db, Prisma } from "@whetstone/db";

function holding(section: string, key: string): Prisma.WorkspaceWhereInput | null {
  const id = storable(key);
  const number = /^[1-9]\d{0,8}$/.test(key) ? Number(key) : null;
  if (section === "skills") return { skills: { some: { id } } };
  if (section === "datasets") return { datasets: { some: { id } } };
  if (number === null) return null;
  if (section === "runs") return { runs: { some: { number } } };
  return section === "reviews" ? { skills: { some: { reviews: { some: { number } } } } } : null;
}

/** The person's workspaces that have the thing at `/section/key`, for an address that names no workspace. */
export async function findHolders(db: Db, userId: string, section: string, key: string): Promise<string[]> {
  const held = holding(section, key);
  if (!held) return [];
  const found = await db.workspace.findMany({
    where: { ...held, members: { some: { userId } } },
    orderBy: { createdAt: "asc" },
    select: { id: true },
  });
  return found.map(({ id }) => id);
}
