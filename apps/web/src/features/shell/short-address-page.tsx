import { findHolders, getRuntime } from "@whetstone/server";
import { headers } from "next/headers";
import { notFound, redirect } from "next/navigation";

import { ASKED_PATH_HEADER, toReturnPath } from "@/features/auth/return-path";
import { getVisitor, sendToSignIn } from "@/features/auth/visitor";
import { ALSO_IN, inWorkspace } from "@/lib/address";

const SECTIONS = ["", "skills", "library", "datasets", "runs", "reviews", "settings"];

/** Redirects a URL that names no workspace to the workspace that has the item, or else to the one last used. */
export async function ShortAddressPage({ params }: { params: Promise<{ path?: string[] }> }): Promise<never> {
  const [section = "", key = ""] = (await params).path ?? [];
  if (!SECTIONS.includes(section)) notFound();
  const visitor = await getVisitor();
  if (!visitor.viewer) return sendToSignIn(visitor.mode);

  const { userId, workspaceId: lastUsed } = visitor.viewer;
  const asked = toReturnPath((await headers()).get(ASKED_PATH_HEADER));
  const firstCompared = new URLSearchParams(asked.split("?")[1]).get("runs")?.split(",")[0] ?? "";
  const holders = await findHolders(
    getRuntime().app.db,
    userId,
    section,
    key === "compare" ? firstCompared : key,
  );
  const chosen = holders.includes(lastUsed) ? lastUsed : (holders[0] ?? lastUsed);
  const others = holders.filter((id) => id !== chosen);
  const doubt = others.length > 0 ? `${asked.includes("?") ? "&" : "?"}${ALSO_IN}=${others.join(",")}` : "";
  redirect(inWorkspace(chosen, asked + doubt));
}
