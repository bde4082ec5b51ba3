import { readFileSync } from "node:fs";
import { createRequire } from "node:module";

import { PrismaPg } from "@prisma/adapter-pg";
import { bindMigrationAwareSqlAdapterFactory } from "@prisma/driver-adapter-utils";
import type { SchemaEngine } from "@prisma/schema-engine-wasm";
import pg from "pg";

type Bindings = { SchemaEngine: typeof SchemaEngine; __wbg_set_wasm(exports: unknown): void };

// Node has it, but TypeScript declares it only for browsers.
declare const WebAssembly: {
  instantiate(
    bytes: Uint8Array,
    imports: object,
  ): Promise<{ instance: { exports: { __wbindgen_start(): void } } }>;
};

const BINDINGS = "@prisma/schema-engine-wasm/schema_engine_bg";
const { CHAR, TEXT } = pg.types.builtins;

let engineClass: Promise<typeof SchemaEngine> | undefined;

/** The SQL that takes the database at `url` to the Prisma schema `schema`. Empty when they agree. */
export async function schemaDiff(url: string, schema: string): Promise<string> {
  engineClass ??= loadEngine();
  const pool = catalogPool(url);
  try {
    const adapter = bindMigrationAwareSqlAdapterFactory(new PrismaPg(pool));
    const engine = await (await engineClass).new(
      { datamodels: [["schema.prisma", schema]] },
      () => {},
      adapter,
    );
    const files = [{ path: "schema.prisma", content: schema }];
    const { exitCode, stdout } = await engine.diff({
      from: { tag: "schemaDatasource", files, configDir: "." },
      to: { tag: "schemaDatamodel", files },
      filters: { externalTables: [], externalEnums: [] },
      script: true,
      exitCode: true,
    });
    return exitCode === 0 ? "" : (stdout ?? "");
  } finally {
    await pool.end();
  }
}

/** The package's own entry imports its .wasm file as a module, which only a bundler can do. */
async function loadEngine(): Promise<typeof SchemaEngine> {
  Object.assign(globalThis, { PRISMA_WASM_PANIC_REGISTRY: { set_message: console.error } });
  const bindings: Bindings = await import(BINDINGS);
  const bytes = readFileSync(
    createRequire(import.meta.url)
      .resolve(BINDINGS)
      .replace(/js$/, "wasm"),
  );
  const { instance } = await WebAssembly.instantiate(bytes, { "./schema_engine_bg.js": bindings });
  bindings.__wbg_set_wasm(instance.exports);
  instance.exports.__wbindgen_start();
  return bindings.SchemaEngine;
}

/** The engine reads system catalogs, whose "char" columns the adapter refuses unless they pass for text. */
function catalogPool(url: string): pg.Pool {
  const pool = new pg.Pool({ connectionString: url, max: 1 });
  const query = pool.query.bind(pool);
  return Object.assign(pool, {
    async query(config: pg.QueryConfig, values?: unknown[]): Promise<pg.QueryResult> {
      const result = await query(config, values);
      for (const field of result.fields ?? []) if (field.dataTypeID === CHAR) field.dataTypeID = TEXT;
      return result;
    },
  });
}
