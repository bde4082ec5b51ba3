import { type References, RowFault } from "../../table";
import { type Cell, itemsOf, textAt, textOf, type Value } from "../../value";
import { quote } from "../../warnings";
import { readFile, readMarkdown, readText } from "../case-files";
import { fieldsOf, isOn } from "../suite-case";

const TYPE_NAMES = ["string", "number", "integer", "boolean", "array", "object"];
const MOST_NAME_CHARS = 64;
const MOST_DEPTH = 4;

export type Mock = { name: string } & Record<string, unknown>;

function ruleOf(rule: Value): object {
  if (Array.isArray(rule)) return { enum: rule };
  if (typeof rule !== "string") return { const: rule };
  const [, source, flags = ""] = /^\/(.+)\/([gimsu]*)$/s.exec(rule) ?? [];
  if (source === undefined) return TYPE_NAMES.includes(rule) ? { type: rule } : { const: rule };
  const leading = flags.replace(/[gu]/g, "");
  return { type: "string", pattern: (leading && `(?${leading})`) + source };
}

/** `expect` has a rule for each dotted path of a call's input. */
function schemaOf(expect: Cell): object | undefined {
  const within = (inner: object, key: string): object =>
    /^\d{1,3}$/.test(key)
      ? { type: "array", minItems: Number(key) + 1, items: [...Array(Number(key)).fill({}), inner] }
      : { type: "object", required: [key], properties: new Map([[key, inner]]) };
  const allOf = [...fieldsOf(expect)].map(([path, rule]) =>
    path.split(".").reduceRight(within, ruleOf(rule)),
  );
  return allOf.length > 0 ? { allOf } : undefined;
}

/** The files that a mock's `{{file:…}}` can insert. A name that depends on the call may be any in its folder. */
function fixturesOf(body: string, folder: string, references: References): Map<string, string> {
  const under = (inner: string, depth: number): string[] =>
    references
      .list(folder + inner)
      .flatMap((name) =>
        !name.endsWith("/") ? inner + name : depth < MOST_DEPTH ? under(inner + name, depth + 1) : [],
      );
  const paths = [...body.matchAll(/\{\{\s*file:([^{}]*)(\{?)/g)].flatMap(([, start = "", varies]) => {
    if (start.split("/").includes(".."))
      throw new RowFault(
        `A mock inserts ${quote(start)}, which is outside its folder. Move the file beside it.`,
      );
    if (!varies) return start.trim();
    return under(start.replace(/[^/]*$/, ""), 0).filter((path) => path.startsWith(start));
  });
  return new Map(paths.map((path) => [path, readText(folder + path, references)]));
}

/**
 * The tools that a case's mocks stand in for. `folders` hold mocks, and a later one's files replace an earlier one's.
 * `nameOf` gives the name that the agent calls a server's tool by.
 */
export function readMocks(
  folders: readonly string[],
  nameOf: (server: string, tool: string) => string,
  references: References,
): { mocks: Mock[]; lacks: string[] } {
  const homes = new Map<string, string>();
  for (const folder of folders)
    for (const server of references.list(folder).filter((name) => /^[^.].*\/$/.test(name)))
      for (const name of references.list(folder + server)) homes.set(server + name, folder + server);

  const [mocks, lacks]: [Mock[], string[]] = [[], []];
  for (const [key, folder] of homes) {
    const [, server = "", tool] = /^(.*)\/(.*)\.md$/.exec(key) ?? [];
    if (tool === undefined) continue;
    const { fields, body } = readMarkdown(`${folder}${tool}.md`, references);
    const name = nameOf(server, tool);
    if (tool === "_server" || textAt(fields, "type") === "agent") {
      lacks.push(
        `It needs a model to play the MCP server ${quote(server)}, and only fixed mocks can be run.`,
      );
    } else if (name.length > MOST_NAME_CHARS) {
      lacks.push(`Its mock ${quote(key)} has a longer name than models accept for a tool.`);
    } else {
      const home = homes.get(`${server}/_tools.json`);
      const saved =
        home === undefined ? null : readFile(`${home}_tools.json`, references, (file) => file.value());
      const listed = fieldsOf(fieldsOf(saved).get("result") ?? saved).get("tools") ?? saved;
      const real = fieldsOf(itemsOf(listed).find((each) => textAt(each, "name") === tool));
      mocks.push({
        name,
        description: textOf(real.get("description")) || `The ${tool} tool of the ${server} server.`,
        input_schema: real.get("inputSchema") ?? {
          type: "object",
          properties: {},
          additionalProperties: true,
        },
        result: body,
        failed: isOn(fields, "error") || undefined,
        fixtures: body.includes("{{") ? fixturesOf(body, folder, references) : undefined,
        expect: schemaOf(fields.get("expect")),
      });
    }
  }
  return { mocks, lacks };
}
