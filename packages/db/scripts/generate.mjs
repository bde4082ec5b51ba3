import { execFileSync } from "node:child_process";
import { createRequire } from "node:module";

const prisma = createRequire(import.meta.url).resolve("prisma/build/index.js");

execFileSync(process.execPath, [prisma, "generate", "--no-hints"], {
  cwd: new URL("../../..", import.meta.url),
  stdio: "inherit",
  // `generate` never runs the native schema engine, but downloads it unless this names a file that exists.
  env: { ...process.env, CHECKPOINT_DISABLE: "1", PRISMA_SCHEMA_ENGINE_BINARY: process.execPath },
});
