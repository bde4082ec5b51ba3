import type { Role } from "@whetstone/server/roles";

export const ROLE_WORDS: Record<Role, { label: string; withArticle: string; can: string }> = {
  viewer: { label: "Viewer", withArticle: "a viewer", can: "Viewers read everything but secrets." },
  editor: {
    label: "Editor",
    withArticle: "an editor",
    can: "Editors upload, edit, run, comment and request reviews.",
  },
  reviewer: {
    label: "Reviewer",
    withArticle: "a reviewer",
    can: "Reviewers edit and run, and also approve, reject and roll back.",
  },
  admin: {
    label: "Admin",
    withArticle: "an admin",
    can: "Admins can do everything, and manage members, connections and everyone's keys.",
  },
};
