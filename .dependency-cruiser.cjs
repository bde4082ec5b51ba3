/** What each part may import, besides itself. docs/architecture.md explains the layers. */
const LAYERS = {
  "packages/core": [],
  "packages/db": [],
  "packages/formats": ["packages/core"],
  "packages/models": ["packages/core"],
  "packages/server": ["packages/core", "packages/formats", "packages/models", "packages/db"],
  "apps/cli": ["packages/core", "packages/formats", "packages/models", "packages/db", "packages/server"],
  "apps/web": ["packages/core", "packages/formats", "packages/models", "packages/server"],
};

const TEST_CODE = ["\\.test\\.tsx?$", "/testing/", "^e2e/", "^scripts/(test\\.ts$|checks/)"];
const TIMED_CHECKS = "^packages/core/src/graders/timed/";

/** @type {import("dependency-cruiser").IConfiguration} */
module.exports = {
  forbidden: [
    ...Object.entries(LAYERS).map(([part, below]) => ({
      name: `layers-${part.split("/")[1]}`,
      severity: "error",
      from: { path: `^${part}/` },
      to: {
        path: "^(apps|packages|scripts|e2e)/",
        pathNot: `^(${[part, ...below, "packages/testing"].join("|")})/`,
      },
    })),
    {
      name: "core-does-no-io",
      comment: "Core reaches the world only through the ports that it is given.",
      severity: "error",
      from: { path: "^packages/core/", pathNot: [...TEST_CODE, TIMED_CHECKS] },
      to: { dependencyTypes: ["core"], pathNot: "^(node:)?(crypto|util)$" },
    },
    {
      name: "timed-checks-only-compute",
      comment: "A time limit on a pattern needs a thread, but no file or network.",
      severity: "error",
      from: { path: TIMED_CHECKS, pathNot: TEST_CODE },
      to: { dependencyTypes: ["core"], pathNot: "^(node:)?(events|process|vm|worker_threads)$" },
    },
    {
      name: "testing-helpers-stay-in-tests",
      severity: "error",
      from: { pathNot: TEST_CODE },
      to: { path: [...TEST_CODE, "node_modules/(vitest|fast-check|@playwright/test)/"] },
    },
    {
      name: "cli-takes-only-types-from-the-server",
      comment: "It reaches a server over HTTP, and needs the router's type for that.",
      severity: "error",
      from: { path: "^apps/cli/" },
      to: { path: "^packages/server/", dependencyTypesNot: ["type-only"] },
    },
    {
      name: "cli-has-no-prisma-client",
      comment: "It would be most of the bundle. Import @whetstone/db/admin.",
      severity: "error",
      from: { path: "^apps/cli/src/", pathNot: TEST_CODE },
      to: { path: "^packages/db/src/", pathNot: "^packages/db/src/admin\\.ts$" },
    },
    {
      name: "db-admin-has-no-prisma-client",
      comment: "The command line bundles it.",
      severity: "error",
      from: { path: "^packages/db/src/admin\\.ts$" },
      to: { path: "^packages/db/src/client\\.ts$", reachable: true },
    },
    {
      name: "packages-by-name",
      comment: "Another package is imported through its exports, not by a relative path.",
      severity: "error",
      from: { path: "^((?:apps|packages)/[^/]+)/" },
      to: { path: "^(apps|packages)/", pathNot: "^$1/", dependencyTypes: ["local"] },
    },
    {
      name: "no-cycles",
      severity: "error",
      from: {},
      to: { circular: true, viaOnly: { dependencyTypesNot: ["type-only"] } },
    },
    { name: "no-unresolved", severity: "error", from: {}, to: { couldNotResolve: true } },
  ],
  options: {
    doNotFollow: { path: "node_modules" },
    exclude: { path: ["/\\.next/", "^apps/cli/dist/", "^packages/db/src/generated/", "next-env"] },
    // It repeats the web app's "@/" alias, in a form that resolves from the root.
    tsConfig: { fileName: "tsconfig.json" },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: {
      exportsFields: ["exports"],
      conditionNames: ["import", "node", "default", "types"],
    },
  },
};
