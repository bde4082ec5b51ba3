const SHARED = [
  "packages/core",
  "packages/formats",
  "packages/models",
  "packages/sandbox",
  "packages/targets",
  "packages/db",
];

/** The rooms of the core, from the top. A room imports only from those after it, and from the files beside the rooms. */
const ROOMS = [
  "run",
  "drafting",
  "methods",
  "search",
  "trials",
  "routing",
  "graders",
  "stats",
  "cases",
  "skill",
];
const CORE = "^packages/core/src/";

/** What each part may import, besides itself. docs/architecture.md explains the layers. */
const LAYERS = {
  "packages/core": [],
  "packages/db": [],
  "packages/formats": ["packages/core"],
  "packages/models": ["packages/core"],
  "packages/sandbox": ["packages/core"],
  // Only its tests open a sandbox. A rule below holds that.
  "packages/targets": ["packages/core", "packages/models", "packages/sandbox"],
  // The library and the command line take only types from the server. Two rules below hold that.
  "packages/whetstone": [...SHARED, "packages/server"],
  "packages/server": SHARED,
  "apps/cli": ["packages/core", "packages/formats", "packages/db", "packages/whetstone", "packages/server"],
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
    ...ROOMS.slice(1).map((room, index) => ({
      name: `rooms-${room}`,
      severity: "error",
      from: { path: `${CORE}${room}/`, pathNot: TEST_CODE },
      to: { path: [`${CORE}(${ROOMS.slice(0, index + 1).join("|")})/`, `${CORE}(index|wording)\\.ts$`] },
    })),
    {
      name: "core-basics-know-no-room",
      comment:
        "The files beside the rooms are below all of them, apart from the two that others import the core by.",
      severity: "error",
      from: { path: `${CORE}[^/]+$`, pathNot: [...TEST_CODE, `${CORE}(index|wording)\\.ts$`] },
      to: { path: `${CORE}[^/]+/` },
    },
    {
      name: "methods-are-reached-by-their-table",
      comment: "Outside the methods, code learns what a method does from its row, and never from its folder.",
      severity: "error",
      from: { pathNot: [...TEST_CODE, `${CORE}methods/`] },
      to: { path: `${CORE}methods/[^/]+/` },
    },
    {
      name: "runs-go-through-the-public-api",
      comment: "The commands eval, optimize and resume use nothing that a user's own program could not.",
      severity: "error",
      from: { path: "^apps/cli/src/run/", pathNot: TEST_CODE },
      to: { path: "^packages/", pathNot: "^packages/whetstone/src/index\\.ts$" },
    },
    {
      name: "targets-are-given-their-sandbox",
      severity: "error",
      from: { path: "^packages/targets/", pathNot: TEST_CODE },
      to: { path: "^packages/sandbox/" },
    },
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
      from: { path: "^(apps/cli|packages/whetstone)/" },
      to: { path: "^packages/server/", dependencyTypesNot: ["type-only"] },
    },
    {
      name: "cli-has-no-prisma-client",
      comment: "It would be most of the bundle. Import @whetstone/db/admin.",
      severity: "error",
      from: { path: "^(apps/cli|packages/whetstone)/src/", pathNot: TEST_CODE },
      to: { path: "^packages/db/src/", pathNot: "^packages/db/src/(admin|local/processes)\\.ts$" },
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
