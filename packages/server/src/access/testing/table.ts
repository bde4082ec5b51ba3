import type { Role } from "../roles";
import type { Team } from "./team";

/**
 * The lowest role that is let in. "in person" refuses every API key. "its author or a reviewer" is for a
 * review that the editor asked for.
 */
export type Rule = Role | `${Role} in person` | "its author or a reviewer";

/** Written out, and never read from the routers: a scope that is changed by mistake must fail the test. */
export const PROCEDURE_RULES: Record<string, Rule> = {
  "apiKeys.list": "viewer",
  "apiKeys.create": "viewer in person",
  // The key that is tried is the admin's. Anyone can revoke their own.
  "apiKeys.revoke": "admin in person",

  "audit.list": "viewer",
  "audit.choices": "viewer",

  "batches.plan": "viewer",
  "batches.list": "viewer",
  "batches.get": "viewer",
  "batches.schedule": "viewer",
  "batches.start": "editor",
  "batches.cancel": "editor",
  "batches.saveSchedule": "editor",
  "batches.removeSchedule": "editor",

  "cases.facets": "viewer",
  "cases.diff": "viewer",
  "cases.export": "viewer",
  "cases.file": "viewer",
  "cases.addFile": "editor",
  "cases.drafts": "viewer",
  "cases.check": "editor",
  "cases.follow": "editor",
  "cases.save": "editor",
  "cases.draftSkill": "editor",
  "cases.draftPlan": "editor",
  "cases.draft": "editor",
  "cases.draftTargets": "editor",
  "cases.draftExamples": "editor",
  "cases.importDrafts": "editor",
  "cases.cancelDraft": "editor",
  "cases.editDraft": "editor",
  "cases.discardDrafts": "editor",
  "cases.restoreDrafts": "editor",

  "compare.get": "viewer",
  "compare.grid": "viewer",
  "compare.answers": "viewer",
  "compare.files": "viewer",
  "compare.measure": "editor",

  "connections.list": "viewer",
  "connections.builtInPrices": "viewer",
  "connections.claudeCodeOn": "viewer",
  "connections.dependentRuns": "viewer",
  "connections.create": "admin",
  "connections.update": "admin",
  "connections.delete": "admin",
  "connections.test": "admin",

  "datasets.list": "viewer",
  "datasets.get": "viewer",
  "datasets.cases": "viewer",
  "datasets.ofSkill": "viewer",
  "datasets.link": "editor",
  "datasets.preview": "editor",
  "datasets.save": "editor",
  "datasets.progress": "editor",

  "deletion.run.preview": "admin",
  "deletion.run.delete": "admin",
  "deletion.dataset.preview": "admin",
  "deletion.dataset.delete": "admin",
  "deletion.skill.preview": "admin",
  "deletion.skill.delete": "admin",

  "episodes.get": "viewer",
  "episodes.live": "viewer",
  "episodes.summary": "viewer",

  "example.run": "editor",

  "library.rows": "viewer",
  "library.routing": "viewer",
  "library.heatMap": "viewer",
  "library.cell": "viewer",

  "live.history": "viewer",
  "live.rollBack": "reviewer",

  "members.list": "viewer",
  "members.policy": "viewer",
  "members.leave": "viewer in person",
  "members.holdings": "admin in person",
  "members.changeRole": "admin in person",
  "members.remove": "admin in person",
  "members.resetLink": "admin in person",
  "members.invitations": "admin in person",
  "members.invite": "admin in person",
  "members.revokeInvitation": "admin in person",
  "members.setPolicy": "admin in person",

  "remote.workspaceId": "viewer",
  "remote.outcome": "viewer",
  "remote.calls": "viewer",
  "remote.stage": "editor",
  "remote.pushedBefore": "editor",
  "remote.pushSuite": "editor",
  "remote.review": "editor",

  "reviews.list": "viewer",
  "reviews.get": "viewer",
  "reviews.file": "viewer",
  "reviews.markRead": "viewer",
  "reviews.settle": "its author or a reviewer",
  "reviews.request": "editor",
  "reviews.comment": "editor",
  "reviews.resolve": "editor",
  "reviews.measure": "editor",
  "reviews.measureEdits": "editor",
  "reviews.tick": "its author or a reviewer",
  "reviews.touchUp": "its author or a reviewer",
  "reviews.replace": "its author or a reviewer",
  "reviews.moveToLive": "its author or a reviewer",
  "reviews.askAgain": "its author or a reviewer",
  "reviews.withdraw": "its author or a reviewer",
  "reviews.approve": "reviewer in person",
  "reviews.requestChanges": "reviewer in person",
  "reviews.reject": "reviewer in person",

  "runs.list": "viewer",
  "runs.get": "viewer",
  "runs.plan": "viewer",
  "runs.download": "viewer",
  "runs.report": "viewer",
  "runs.bestFolder": "viewer",
  "runs.cautions": "viewer",
  "runs.comparison": "viewer",
  "runs.grid": "viewer",
  "runs.candidate": "viewer",
  "runs.evidence": "viewer",
  "runs.cases": "viewer",
  "runs.queries": "viewer",
  "runs.calls": "viewer",
  "runs.callDetail": "viewer",
  "runs.start": "editor",
  "runs.cancel": "editor",
  "runs.resume": "editor",
  "runs.saveBest": "editor",
  "runs.mark": "editor",

  "skills.list": "viewer",
  "skills.get": "viewer",
  "skills.version": "viewer",
  "skills.fileChanges": "viewer",
  "skills.readSkillFile": "editor",
  "skills.readGuidanceFile": "editor",
  "skills.preview": "editor",
  "skills.create": "editor",
  "skills.addVersion": "editor",
  "skills.push": "editor",
  "skills.findings": "admin",
  "skills.keep": "admin",
  "skills.purge": "admin",

  "webhooks.list": "admin",
  "webhooks.deliveries": "admin",
  "webhooks.create": "admin",
  "webhooks.update": "admin",
  "webhooks.setEnabled": "admin",
  "webhooks.rotateSecret": "admin",
  "webhooks.delete": "admin",
  "webhooks.test": "admin",
  "webhooks.sendAgain": "admin",

  "workspace.overview": "viewer",
  "workspace.list": "viewer in person",
  "workspace.create": "admin in person",
  "workspace.rename": "admin in person",
};

/** For a route that is outside any workspace: the status for each kind of caller. A key counts as no session. */
export type SessionRule = { member: number; stranger?: number; noSession?: number };

type Route = { rule: Rule | SessionRule; body?(team: Team): unknown };

const everyone = (status: number): SessionRule => ({ member: status });
const WRONG = "not the password";

/** `:name` is a skill's. Where a route takes a secret, being an admin or having a key must not stand in for it. */
export const ROUTE_RULES: Record<string, Route> = {
  "GET /api/v1/skills": { rule: "viewer" },
  "GET /api/v1/skills/:name": { rule: "viewer" },
  "GET /api/v1/skills/:name/zip": { rule: "viewer" },
  "GET /api/audit/export": { rule: "viewer" },
  "GET /api/health": { rule: everyone(200) },

  "GET /api/inngest": { rule: everyone(404) },
  "POST /api/inngest": { rule: everyone(404) },
  "PUT /api/inngest": { rule: everyone(404) },

  "GET /api/auth/get-session": { rule: everyone(200) },
  "POST /api/auth/sign-out": { rule: everyone(200), body: () => ({}) },
  "POST /api/auth/sign-up/email": {
    rule: everyone(403),
    body: () => ({ name: "New", email: "new@example.com", password: WRONG }),
  },
  "POST /api/auth/sign-in/email": {
    rule: everyone(401),
    body: () => ({ email: `${crypto.randomUUID()}@example.com`, password: WRONG }),
  },
  "POST /api/auth/oidc/start": { rule: everyone(404), body: () => ({}) },
  "GET /api/auth/oidc/callback": { rule: everyone(404) },
  "POST /api/auth/recover": { rule: everyone(403), body: () => ({ token: "wrong" }) },
  "POST /api/auth/password/preview": { rule: everyone(404), body: () => ({ token: "wrong" }) },
  "POST /api/auth/password/reset": { rule: everyone(404), body: () => ({ token: "wrong", password: WRONG }) },
  "POST /api/auth/password/change": {
    rule: { member: 403, noSession: 401 },
    body: () => ({ currentPassword: WRONG, password: WRONG }),
  },
  "POST /api/auth/invitation/preview": {
    rule: everyone(200),
    body: (team) => ({ token: team.invitationToken }),
  },
  "POST /api/auth/invitation/accept": {
    rule: { member: 200, noSession: 401 },
    body: (team) => ({ token: team.invitationToken }),
  },
  "POST /api/auth/workspace/switch": {
    rule: { member: 200, stranger: 404, noSession: 401 },
    body: ({ ids }) => ({ workspaceId: ids.workspaceId }),
  },
};
