import type { ColumnRole } from "../../dataset-types";
import { isChat } from "../chat";
import { jsonIn } from "../literal";
import { NEEDS_FILES } from "../needs";
import { type Referenced, type References, RowFault } from "../table";
import { type Cell, isBlank, itemsOf, textAt, textOf, type Value } from "../value";
import { quoteAll, type Warnings } from "../warnings";
import { filesAt, holdsData, needsFile, objectOf, type Test } from "./promptfoo-files";
import { hasLogic, LOADS_FILE, LOADS_SKILL, placeholdersOf, Templates } from "./template";

/** `template` is a text or a chat. `unread` says why it cannot be filled in. */
type Prompt = { labels: string[]; template: Value; names: string[]; unread?: string };

const NOTICES = {
  filled: {
    code: "prompt-filled",
    message: "Each input is the config's prompt, with a test's variables filled in.",
  },
  first: {
    code: "first-prompt",
    message:
      "The config has several prompts. Each test uses the first, or the first that its own “prompts” names.",
  },
};

const WITHOUT_PROMPT = " To send the variables alone, give the column “prompt” the role “ignore”.";
const HAS_LOGIC = `Its prompt has template logic that Whetstone does not run.${WITHOUT_PROMPT}`;
const IS_PATH = /^(?:[\w+.-]+:\/\/|exec:)|^[^\s{]+\.\w+(?::\w+)?$/;

function textsIn(value: Value): string[] {
  if (typeof value === "string") return [value];
  return Array.isArray(value) || value instanceof Map ? [...value.values()].flatMap(textsIn) : [];
}

function mapTexts(value: Value, change: (text: string) => string): Value {
  if (typeof value === "string") return change(value);
  if (Array.isArray(value)) return value.map((item) => mapTexts(item, change));
  return value instanceof Map
    ? new Map([...value].map(([key, item]) => [key, mapTexts(item, change)]))
    : value;
}

function promptOf(written: Value, labels: string[]): Prompt {
  const spelled = typeof written === "string" ? jsonIn(written) : null;
  const template = isChat(spelled) ? spelled : written;
  const texts = textsIn(template);
  return {
    labels,
    template,
    names: texts.flatMap(placeholdersOf),
    ...(texts.some(hasLogic) && { unread: HAS_LOGIC }),
  };
}

function templatesIn(file: Referenced): Value[] {
  // A chat in JSON may hold templates where JSON allows none, so it is parsed once it is filled in.
  if (/\.json$/i.test(file.path)) return [file.text().trim()];
  if (holdsData(file)) return /\.jsonl$/i.test(file.path) ? itemsOf(file.value()) : [file.value()];
  if (/\.csv$/i.test(file.path))
    return file.rows().map((row) => row.get("prompt") ?? [...row.values()][0] ?? "");
  const texts = /\.txt$/i.test(file.path) ? file.text().split(/^---[ \t]*$/m) : [file.text()];
  return texts.map((text) => text.trim()).filter(Boolean);
}

function promptsOf(entry: Value, references: References): Prompt[] {
  const source = typeof entry === "string" ? entry.trim() : textAt(entry, "raw") || textAt(entry, "id");
  const labels = [textAt(entry, "label"), textAt(entry, "id"), source].filter(Boolean);
  // A run gives the model the skill itself, so a prompt that is the skill adds nothing.
  if (source === "" || LOADS_SKILL.test(source)) return [];
  if (!IS_PATH.test(source)) return [promptOf(source, labels)];
  const files = filesAt(source, references);
  if (typeof files !== "string")
    return files.flatMap(templatesIn).map((template) => promptOf(template, labels));
  return [{ labels, template: source, names: [], unread: needsFile(source, files) + WITHOUT_PROMPT }];
}

/** A name in a test's `prompts` is a label, a group before a colon, or the start of a label and `*`. */
const isNamed = ({ labels }: Prompt, name: string): boolean =>
  labels.some(
    (label) => label === name || label.startsWith(name.endsWith("*") ? name.slice(0, -1) : `${name}:`),
  );

/** A config's prompts, which turn a test's variables into its input. */
export class Prompts {
  /** The variables that a prompt holds are not sent a second time. */
  readonly roles = new Map<string, ColumnRole>();
  private readonly prompts: Prompt[];
  private readonly templates = new Templates();

  constructor(
    written: Value,
    references: References,
    private readonly unread: Map<string, string>,
    private readonly warnings: Warnings,
  ) {
    // An object gives each prompt's path as a key, with its label.
    const labelled = written instanceof Map && !written.has("raw") && !written.has("id");
    const entries = labelled
      ? [...written].map(
          ([id, label]) =>
            new Map([
              ["id", id],
              ["label", label],
            ]),
        )
      : itemsOf(written);
    this.prompts = isChat(written)
      ? [promptOf(written, [])]
      : entries.flatMap((entry) => promptsOf(entry, references));
    if (this.prompts.length > 1) warnings.add(NOTICES.first);
  }

  private choose(test: Test): Prompt | undefined {
    const names = itemsOf(test.get("prompts")).map(textOf);
    if (names.length === 0) return this.prompts[0];
    const named = this.prompts.find((prompt) => names.some((name) => isNamed(prompt, name)));
    if (named) return named;
    throw new RowFault(
      `The test asks for the prompts ${quoteAll(names)}, and the config has none of them. Correct the label.`,
    );
  }

  /** Gives the test its input, under `prompt`. */
  ask(test: Test): Test {
    const prompt = this.choose(test);
    if (!prompt || test.has("prompt")) return test;
    test.delete("prompts");
    const { template, names, unread } = prompt;
    const vars = objectOf(test.get("vars"));
    if (unread) {
      // This case is never run. Its variables serve as its input, so that people can recognize it in a list.
      const shown = this.templates.fill("{{vars}}", () => vars);
      this.unread.set(shown, unread);
      return test.set("prompt", shown);
    }
    const used = new Set(
      names.filter((name) => !isBlank(vars.get(name)) && !LOADS_SKILL.test(textAt(vars, name))),
    );
    if (used.size === 0 && (names.length > 0 || vars.size > 0)) return test;
    // A prompt that is just one variable may hold a conversation, which must stay a list.
    const [only] = typeof template === "string" && /^\{\{[\w\s-]*\}\}$/.test(template) ? used : [];
    const variable = (name: string): Cell => (used.has(name) ? vars.get(name) : "");
    const filled = only
      ? (vars.get(only) ?? null)
      : mapTexts(template, (text) => this.templates.fill(text, variable).trim());
    const spelled = typeof filled === "string" ? jsonIn(filled) : null;
    test.set("prompt", isChat(spelled) ? spelled : filled);
    if (!only) this.warnings.add(NOTICES.filled);
    for (const name of used) {
      const missing = textsIn(vars.get(name) ?? null).find(
        (text) => LOADS_FILE.test(text) && !LOADS_SKILL.test(text),
      );
      if (missing) test.set("unsupported", this.unread.get(missing) ?? NEEDS_FILES);
      this.roles.set(`vars.${name}`, "ignore");
    }
    return test;
  }
}
