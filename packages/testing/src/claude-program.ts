/**
 * The stand-in's source. It posts how it was run to the test's server, then prints and exits as told.
 * Its address is written in, since the connection passes on no variable that could carry it.
 */
export function standInSource(origin: string): string {
  return `#!${process.execPath}
const fs = require("node:fs");
const files = {};
for (const name of fs.readdirSync(".", { recursive: true })) {
  if (fs.statSync(name).isFile()) files[name] = fs.readFileSync(name, "utf8");
}
const run = { argv: process.argv.slice(2), env: process.env, cwd: process.cwd(), pid: process.pid, files };
const post = (body, then) =>
  require("node:http")
    .request(${JSON.stringify(origin)}, { method: "POST", agent: false }, (response) =>
      require("node:stream/consumers").json(response).then(then))
    .end(JSON.stringify(body));

require("node:stream/consumers").text(process.stdin).then((stdin) =>
  post({ ...run, stdin }, ({ stdout = "", stderr = "", exitCode = 0, hang }) => {
    process.stdout.write(stdout);
    process.stderr.write(stderr);
    process.exitCode = exitCode;
    if (!hang) return;
    const idle = "process.on('SIGTERM', () => {}); setTimeout(() => {}, 120000)";
    const child = require("node:child_process").spawn(process.execPath, ["-e", idle], { stdio: "inherit" });
    process.on("SIGTERM", () => {});
    post({ hanging: [process.pid, child.pid] }, () => {});
  }));
`;
}
