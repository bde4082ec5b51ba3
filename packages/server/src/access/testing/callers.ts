import { ROLES, type Role } from "../roles";
import type { Credentials, Team } from "./team";

/** `role` is null for a caller who should be refused everywhere. */
export type Caller = { name: string; credentials: Credentials; role: Role | null; hasSession: boolean };

function caller(name: string, role: Role | null, credentials: Credentials): Caller {
  return { name, role, credentials, hasSession: "cookie" in credentials };
}

/** Makes every kind of caller to try against `home`. The `outsiders` are admins of `other`. */
export async function makeCallers(
  home: Team,
  other: Team,
): Promise<{ callers: Caller[]; outsiders: Caller[] }> {
  const callers = [caller("signed out", null, {})];
  for (const role of ROLES) {
    const person = role === "admin" || role === "editor" ? home[role] : (await home.addMember(role)).actor;
    callers.push(caller(role, role, await home.signIn(person)));
    callers.push(caller(`${role} key`, role, (await home.makeKey(role)).credentials));
  }

  const revoked = await home.makeKey("admin");
  await home.caller.apiKeys.revoke(revoked);
  callers.push(caller("revoked key", null, revoked.credentials));

  const leaver = await home.addMember("admin");
  callers.push({ ...caller("removed member", null, await home.signIn(leaver.actor)), hasSession: false });
  callers.push(
    caller("removed member's key", null, (await home.makeKey("admin", leaver.caller)).credentials),
  );
  await home.caller.members.remove(leaver);

  const gone = await home.addMember("editor");
  callers.push(caller("member who left", null, await home.signIn(gone.actor)));
  await gone.caller.members.leave();

  const cookie = await other.signIn(other.admin);
  const claim = { "x-whetstone-workspace": home.ids.workspaceId };
  callers.push(caller("outsider who names this workspace", null, { ...cookie, ...claim }));
  const { credentials: key } = await other.makeKey("admin");
  return {
    callers,
    outsiders: [caller("outsider", "admin", cookie), caller("outsider's key", "admin", { ...key, ...claim })],
  };
}
