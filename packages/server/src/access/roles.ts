export const ROLES = ["viewer", "editor", "reviewer", "admin"] as const;
export type Role = (typeof ROLES)[number];

/** The lowest role that holds each scope. Every role holds the scopes of those before it. */
const LOWEST_ROLE = {
  "workspace:read": "viewer",
  "skills:write": "editor",
  "datasets:write": "editor",
  "runs:write": "editor",
  "reviews:write": "editor",
  "reviews:decide": "reviewer",
  "skills:roll-back": "reviewer",
  "connections:write": "admin",
  "webhooks:write": "admin",
  "account:write": "viewer",
  "members:write": "admin",
  "keys:write": "viewer",
  "policy:write": "admin",
  "workspace:delete": "admin",
} as const satisfies Record<string, Role>;

export type Scope = keyof typeof LOWEST_ROLE;

/** No API key has these scopes. Each can approve a review, or could be used to let in someone who can. */
export const PEOPLE_ONLY: readonly Scope[] = [
  "reviews:decide",
  "account:write",
  "members:write",
  "keys:write",
  "policy:write",
];

/** A signed-in person in the workspace that they are working in, or an API key acting for the person who made it. */
export type Actor = { userId: string; name: string; workspaceId: string; role: Role; apiKeyId?: string };

export function lowestRoleFor(scope: Scope): Role {
  return LOWEST_ROLE[scope];
}

export function isAtLeast(role: Role, lowest: Role): boolean {
  return ROLES.indexOf(role) >= ROLES.indexOf(lowest);
}

export function holds(role: Role, scope: Scope): boolean {
  return isAtLeast(role, LOWEST_ROLE[scope]);
}
