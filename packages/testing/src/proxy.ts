// A company's network on loopback: Tinyproxy with a password, and a host behind it that has a private authority.

import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer, request } from "node:http";
import type { AddressInfo, Server } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { TLSSocket } from "node:tls";

export const PROXY_PASSWORD = "proxy-password-0123456789";

export const hasTinyproxy = (): boolean => spawnSync("tinyproxy", ["-v"]).status === 0;

export type TestProxy = {
  /** With the user name and the password. */
  url: string;
  host: string;
  /** The file of the authority that signed the certificate of every name behind the proxy. */
  authority: string;
  /** A module for Node's `--import`, with which the names behind the proxy are unknown without asking a DNS server. */
  noNames: string;
  /** The host and port of each tunnel that was opened. */
  tunnels: string[];
  close(): Promise<void>;
};

const NO_NAMES = `import dns from "node:dns/promises";
import { syncBuiltinESMExports } from "node:module";
const { lookup } = dns;
dns.lookup = (name, options) =>
  name.endsWith(".test") ? Promise.reject(Object.assign(new Error(name), { code: "ENOTFOUND" })) : lookup(name, options);
syncBuiltinESMExports();`;

async function listen(server: Server): Promise<number> {
  await once(server.listen(0, "127.0.0.1"), "listening");
  return (server.address() as AddressInfo).port;
}

function makeCertificate(folder: string, names: string[]): { key: Buffer; cert: Buffer } {
  const make = (name: string, ...rest: string[]): unknown =>
    execFileSync(
      "openssl",
      [
        ...["req", "-x509", "-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:P-256", "-nodes", "-days", "2"],
        ...["-subj", `/CN=${name}`, "-keyout", `${name}.key`, "-out", `${name}.pem`, ...rest],
      ],
      { cwd: folder, stdio: "pipe" },
    );
  make("authority");
  const alternatives = names.map((name) => `DNS:${name}`).join(",");
  make(
    "host",
    "-CA",
    "authority.pem",
    "-CAkey",
    "authority.key",
    "-addext",
    `subjectAltName=${alternatives}`,
  );
  return { key: readFileSync(join(folder, "host.key")), cert: readFileSync(join(folder, "host.pem")) };
}

/** `hosts` maps names that end in `.test` to loopback origins. The proxy reaches each by http and https, and no other. */
export async function startProxy(hosts: Record<string, string>): Promise<TestProxy> {
  const folder = mkdtempSync(join(tmpdir(), "whetstone-proxy-"));
  const certificate = makeCertificate(folder, Object.keys(hosts));
  const tunnels: string[] = [];

  // Tinyproxy has no table of names, so it hands its requests and tunnels to this server, which has one.
  const beyond = createServer((incoming, outgoing) => {
    const { method, headers } = incoming;
    const { hostname, pathname, search } = new URL(incoming.url ?? "", `http://${headers.host}`);
    const url = new URL(pathname + search, hosts[hostname]);
    const passed = request(url, { method, headers: { ...headers, host: url.host } }, (reply) =>
      reply.pipe(outgoing.writeHead(reply.statusCode ?? 502, reply.headers)),
    );
    incoming.pipe(passed.on("error", () => outgoing.destroy()));
  }).on("connect", ({ url = "" }, socket) => {
    tunnels.push(url);
    socket.write("HTTP/1.1 200 OK\r\n\r\n");
    beyond.emit("connection", new TLSSocket(socket, { isServer: true, ...certificate }));
  });
  const beyondPort = await listen(beyond);

  const spare = createServer();
  const port = await listen(spare);
  await once(spare.close(), "close");
  const written = (name: string, lines: string[]): string => {
    writeFileSync(join(folder, name), `${lines.join("\n")}\n`);
    return join(folder, name);
  };
  const allowed = Object.keys(hosts).map((name) => `^${name}$`);
  const settings = written("tinyproxy.conf", [
    ...[`Port ${port}`, "Listen 127.0.0.1", "Timeout 60", "MaxClients 100", "LogLevel Info"],
    ...[`BasicAuth ada ${PROXY_PASSWORD}`, `Upstream http 127.0.0.1:${beyondPort}`, "ConnectPort 443"],
    ...[`Filter "${written("allowed", allowed)}"`, "FilterDefaultDeny Yes"],
  ]);
  const child = spawn("tinyproxy", ["-d", "-c", settings], { stdio: ["ignore", "pipe", "inherit"] });
  const exited = once(child, "exit");
  await new Promise((resolve, reject) => {
    child.stdout.on("data", (line) => String(line).includes("Accepting connections") && resolve(null));
    exited.then(() => reject(new Error("Tinyproxy did not start.")), reject);
  });

  return {
    url: `http://ada:${PROXY_PASSWORD}@127.0.0.1:${port}`,
    host: `127.0.0.1:${port}`,
    authority: join(folder, "authority.pem"),
    noNames: written("no-names.mjs", [NO_NAMES]),
    tunnels,
    async close(): Promise<void> {
      child.kill("SIGKILL");
      await exited;
      beyond.close().closeAllConnections();
      rmSync(folder, { recursive: true });
    },
  };
}
