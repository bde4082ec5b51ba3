// Builds for `npm pack` and for an install from git, which runs no other script.

import { ensure } from "./bootstrap/ensure.mjs";
import { BUILD_CLI, BUILD_WEB, INSTALL } from "./bootstrap/steps.mjs";

// pnpm runs this at the end of the very install that is started below. npm 10 runs it despite --ignore-scripts.
const { npm_config_user_agent: caller = "", npm_config_ignore_scripts: ignored } = process.env;
if (!caller.startsWith("pnpm/") && ignored !== "true") {
  // Forced, because npm may just have rearranged node_modules.
  await ensure([INSTALL, BUILD_CLI, BUILD_WEB], { force: true });
}
