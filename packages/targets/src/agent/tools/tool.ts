import { posix } from "node:path";
import { type Sandbox, type Skill, type ToolSpec, WORKSPACE_ROOT, type Workspace } from "@whetstone/core";
import { z } from "zod";

/** What the tools of one episode share. */
export type Desk = {
  workspace: Workspace;
  sandbox: Sandbox;
  skill: Skill;
  signal: AbortSignal;
  env: Record<string, string> | undefined;
  timeLeftMs(): number;
  /** The skills that the agent has loaded, and the programs that it has looked for in vain. */
  loaded: Set<string>;
  missing: Set<string>;
};

/** A call failed in a way that the agent should be told of. The episode goes on. */
export class ToolError extends Error {
  override name = "ToolError";
}

export type Tool = ToolSpec & { run(input: unknown, desk: Desk): Promise<string> };

/** Small models write numbers and truth values in quotes. */
export const count = z.coerce.number().int().min(0).optional();
export const flag = z
  .preprocess((value) => (value === "true" || value === "false" ? value === "true" : value), z.boolean())
  .optional();

export function defineTool<Schema extends z.ZodObject>(
  name: string,
  description: string,
  schema: Schema,
  run: (input: z.infer<Schema>, desk: Desk) => Promise<string>,
): Tool {
  const { $schema: _dialect, ...inputSchema } = z.toJSONSchema(schema, {
    override: ({ jsonSchema }) => delete jsonSchema.maximum,
  });
  return {
    ...{ name, description, inputSchema },
    async run(input, desk) {
      // Some models send null for each argument that they leave out.
      const given = Object.entries(Object(input)).filter(([, value]) => value !== null);
      const parsed = schema.safeParse(Object.fromEntries(given));
      if (parsed.success) return run(parsed.data, desk);
      const faults = parsed.error.issues.map(({ path, message }) => `${path.join(".")}: ${message}`);
      throw new ToolError(
        `The arguments are wrong (${faults.join("; ")}). ${name} takes ${Object.keys(schema.shape).join(", ")}.`,
      );
    },
  };
}

/** A path as listings give it. The workspace itself is the empty text. */
export function relativePath(path: string): string {
  const relative = posix.relative(WORKSPACE_ROOT, posix.resolve(WORKSPACE_ROOT, path));
  if (relative.split("/")[0] === "..")
    throw new ToolError(`${path} is outside the workspace, ${WORKSPACE_ROOT}.`);
  return relative;
}
