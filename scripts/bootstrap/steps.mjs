import { readdirSync } from "node:fs";
import path from "node:path";

import { ROOT } from "./root.mjs";

/**
 * @typedef {object} Step
 * @property {string} name Names its stamp.
 * @property {string} title
 * @property {string[]} inputs It runs again when one of these changes,
 * @property {string} output or when this is missing.
 * @property {string[]} command Arguments for pnpm.
 */

export const CLI_BUNDLE = "apps/cli/dist/main.mjs";

const MANIFESTS = [
  "package.json",
  "pnpm-lock.yaml",
  "pnpm-workspace.yaml",
  "e2e/package.json",
  ...["apps", "packages"].flatMap((parent) =>
    readdirSync(path.join(ROOT, parent)).map((name) => `${parent}/${name}/package.json`),
  ),
];
const BUILD_CONFIG = [...MANIFESTS, "turbo.json", "tsconfig.base.json"];

/**
 * @param {string} task
 * @returns {string[]}
 */
const turbo = (task) => ["exec", "turbo", "run", task, "--output-logs=errors-only"];

/** @type {Step} */
export const INSTALL = {
  name: "install",
  title: "Installing packages",
  inputs: MANIFESTS,
  output: "node_modules/.modules.yaml",
  command: ["install", "--frozen-lockfile", "--prod=false", "--config.confirm-modules-purge=false"],
};

/** @type {Step} */
export const GENERATE = {
  name: "generate",
  title: "Generating the database client",
  inputs: [...MANIFESTS, "prisma/schema.prisma"],
  output: "packages/db/src/generated/client.ts",
  command: turbo("generate"),
};

/** @type {Step} */
export const BUILD_CLI = {
  name: "cli",
  title: "Building the command line",
  inputs: [
    ...BUILD_CONFIG,
    "apps/cli",
    "packages/core",
    "packages/db",
    "packages/formats",
    "packages/models",
    "packages/sandbox",
    "packages/targets",
    "packages/whetstone",
    "scripts/bundle-types.mjs",
  ],
  output: CLI_BUNDLE,
  command: turbo("@whetstone/cli#build"),
};

/** @type {Step} */
export const BUILD_WEB = {
  name: "web",
  title: "Building the dashboard",
  inputs: [...BUILD_CONFIG, "apps/web", "packages", "prisma/schema.prisma", "scripts/bundle-web.mjs"],
  output: "dist/web/apps/web/server.js",
  command: turbo("//#bundle:web"),
};
