export const ROLES = ["viewer", "editor", "reviewer", "admin"] as const;
export type Role = (typeof ROLES)[number];

/** The lowest role that holds each scope. Every role holds the scopes of those before it. */
const LOWEST_ROLE = {
  "workspace:read": "viewer",
  "skills:write": "editor",
  "datasets:write": "editor",
  "runs:write": "editor",
  "connections:write": "admin",
} as const satisfies Record<string, Role>;

export type Scope = keyof typeof LOWEST_ROLE;

/** A signed-in person, in the workspace that they are working in. */
export type Actor = { userId: string; name: string; workspaceId: string; role: Role };

export function lowestRoleFor(scope: Scope): Role {
  return LOWEST_ROLE[scope];
}

export function holds(role: Role, scope: Scope): boolean {
  return ROLES.indexOf(role) >= ROLES.indexOf(LOWEST_ROLE[scope]);
}
