import { type CaseFile, compareText, InputError } from "@whetstone/core";
import { SKILL_FILE } from "../../package/rules";
import { sha256 } from "../../package/sha256";
import { megabytes } from "../../text/size";
import { type FileTree, pathFrom, pathWithin, type TreeEntry } from "../around/tree";
import { checkCount, FILE_LIMITS } from "../limits";
import { booleanOf } from "../names";
import { RowFault } from "../table";
import { isNested, itemsOf, textAt, textOf, type Value } from "../value";
import { quote, type Warnings } from "../warnings";
import { filesFault, landingFault, partsOf, totalsFault } from "./landing";

/** Where a file was read from. `inFolder` says that the dataset named only a folder that holds it. */
type Source = { real: string; inFolder: boolean };
type Walked = { within: string; entry: TreeEntry };

/** Thrown for a file that may well exist, but cannot be reached from here. Its case is kept, and left out of runs. */
export class OutOfReach {
  constructor(readonly reason: string) {}
}

const SPELLINGS = "Write it as a path, as {path, from}, or as {path, content}.";
const FILE_KEYS = ["path", "from", "content", "executable", "description"];

/** A run writes this file, and the folder that it is in holds every answer. */
const JOURNAL = "whetstone-journal.jsonl";

function refuse(fault: string | null): void {
  if (fault !== null) throw new RowFault(fault);
}

function landingPath(landing: string, within = ""): string {
  const written = [landing, within].filter(Boolean).join("/");
  refuse(landingFault(written));
  return partsOf(written).join("/");
}

const checkTotals = (count: number, size: number): void => refuse(totalsFault(count, size));

/** Reads the files that a dataset's cases and checks attach, each of them once. */
export class Attachments {
  private readonly bytes = new Map<string, Uint8Array>();
  private readonly hashes = new Map<string, string>();
  private readonly walked = new Map<string, Walked[]>();
  private readonly sources = new Map<CaseFile, Source>();
  private readonly ofChecks = new Set<string>();
  private size = 0;

  /** `suite` holds the dataset's own files. With `skillFirst`, a path is looked for in the skill's folder first. */
  constructor(
    private readonly tree: FileTree | undefined,
    private readonly suite: ReadonlySet<string>,
    private readonly skillFirst: boolean,
    private readonly warnings: Warnings,
  ) {}

  /** The files of a case or of a check, in the order of their paths. */
  attach(list: Value, owner: "case" | "check", line: number): CaseFile[] {
    const distinct = new Map<string, CaseFile>();
    for (const file of itemsOf(list).flatMap((item) => this.filesOf(item, line))) {
      const key = file.hash + file.path;
      const other = distinct.get(key);
      if (!other || this.sources.get(other)?.inFolder) distinct.set(key, file);
    }
    const files = [...distinct.values()].sort((a, b) => compareText(a.path, b.path));
    refuse(filesFault(files));
    for (const file of owner === "check" ? files : []) {
      const source = this.sources.get(file);
      if (source) this.ofChecks.add(source.real);
    }
    return files;
  }

  /** A case's files, less those of any check that came only with a folder. Call it once every row has been read. */
  withoutAnswers(files: readonly CaseFile[], line: number): CaseFile[] {
    return files.filter((file) => {
      const source = this.sources.get(file);
      if (!source?.inFolder || !this.ofChecks.has(source.real)) return true;
      this.warnOfLeftOut(
        file.path,
        "it belongs to a check. If the agent should see it too, name it under “files”",
        line,
      );
      return false;
    });
  }

  bytesOf(files: readonly CaseFile[]): Map<string, Uint8Array> {
    return new Map(files.map(({ hash }) => [hash, this.bytes.get(hash) ?? new Uint8Array()]));
  }

  /** The paths of all the files that were read. */
  get paths(): string[] {
    return [...this.hashes.keys()];
  }

  private filesOf(item: Value, line: number): CaseFile[] {
    if (Array.isArray(item)) throw new RowFault(`“files” holds a list inside a list. ${SPELLINGS}`);
    const given = item instanceof Map ? item : new Map([["from", item]]);
    const unknown = [...given.keys()].find((key) => !FILE_KEYS.includes(key));
    if (unknown !== undefined)
      throw new RowFault(`A file has the key ${quote(unknown)}, which is not known. ${SPELLINGS}`);
    const [path, from] = [textAt(given, "path"), textAt(given, "from")];
    const executable = booleanOf(textAt(given, "executable"));
    const file = (at: string, hash: string, size: number, isProgram: boolean): CaseFile => ({
      ...{ path: at, hash, size },
      ...((executable ?? isProgram) && { executable: true }),
    });

    if (given.has("content")) {
      const content = given.get("content");
      if (from !== "" || path === "")
        throw new RowFault(`A file with “content” needs a “path”, and no “from”. ${SPELLINGS}`);
      const bytes = new TextEncoder().encode(textOf(content) + (isNested(content) ? "\n" : ""));
      return [file(landingPath(path), this.keep(bytes), bytes.length, false)];
    }
    if (from === "" && path === "") throw new RowFault(`A file has no path. ${SPELLINGS}`);
    const found = this.find(from || path);
    const landing = path || from.replace(/^(?:\.\.?(?:[/\\]|$))+/, "");
    const entries = found.isFolder ? this.walk(found, landing, line) : [{ within: "", entry: found }];
    checkTotals(
      entries.length,
      entries.reduce((sum, { entry }) => sum + entry.size, 0),
    );
    return entries.map(({ within, entry }) => {
      const attached = file(landingPath(landing, within), this.hashOf(entry), entry.size, entry.executable);
      this.sources.set(attached, { real: entry.real, inFolder: found.isFolder });
      checkCount(
        this.sources.size,
        FILE_LIMITS.attachments,
        "attached files, counted case by case",
        "Use a sample of the cases.",
      );
      return attached;
    });
  }

  private find(written: string): TreeEntry {
    const { tree } = this;
    if (/^[\w+.-]{2,}:\/\//.test(written))
      throw new OutOfReach(
        `It attaches ${quote(written)}, which is an address. Save the file beside the dataset, and give its path.`,
      );
    if (!tree)
      throw new OutOfReach(
        "It needs attached files, and the dataset came without them. Give the folder that holds both, or a zip of it.",
      );
    const folders = this.skillFirst ? [...tree.skills, tree.folder] : [tree.folder, ...tree.skills];
    // A plugin keeps `evals/` beside its skills, and the paths in it start from there.
    if (tree.folder.endsWith("/evals")) folders.push(pathFrom(tree.folder, ".."));
    const entry = folders.map((folder) => tree.find(pathFrom(folder, written))).find(Boolean);
    if (!entry)
      throw new RowFault(
        `The file ${quote(written)} is not in the dataset's folder or the skill's. Add it, or correct the path.`,
      );
    const refusal = this.refusalOf(entry);
    if (refusal)
      throw new RowFault(
        `${quote(written)} cannot be attached, because ${refusal}. Attach another file, or give its text as “content”.`,
      );
    return entry;
  }

  private refusalOf({ real, isFolder, refusal }: TreeEntry): string | null {
    if (refusal) return refusal;
    if (this.suite.has(real)) return "it is part of the dataset, which holds the answers";
    const isResults = isFolder && this.tree?.find(`${real}/${JOURNAL}`);
    return isResults ? "it holds a run's results" : null;
  }

  /** The files in a folder, at any depth, less those that may not be attached. */
  private walk(top: TreeEntry, landing: string, line: number): Walked[] {
    const { tree } = this;
    const known = this.walked.get(top.real);
    if (known || !tree) return known ?? [];
    const found: Walked[] = [];
    const isSkill = (real: string): boolean =>
      tree.skills.some((skill) => pathWithin(skill, real) === SKILL_FILE);
    const seen = new Set<string>();
    const visit = (folder: string, prefix: string): void => {
      seen.add(folder);
      for (const name of tree.list(folder)) {
        const [within, entry] = [prefix + name, tree.find(`${folder}/${name}`)];
        let refusal = entry ? this.refusalOf(entry) : "it is a broken link, or no plain file";
        if (entry && isSkill(entry.real)) refusal = "it is the skill itself";
        if (entry?.isFolder && seen.has(entry.real))
          refusal = "it links to a folder that is attached already";
        if (!entry || refusal)
          this.warnOfLeftOut([...partsOf(landing), within].join("/"), `${refusal}`, line);
        else if (entry.isFolder) visit(entry.real, `${within}/`);
        else checkTotals(found.push({ within, entry }), 0);
      }
    };
    visit(top.real, "");
    this.walked.set(top.real, found);
    return found;
  }

  private warnOfLeftOut(path: string, cause: string, line: number): void {
    const message = `${quote(path)} was left out of an attached folder, because ${cause}.`;
    this.warnings.add({ code: "file-left-out", message }, line);
  }

  private hashOf({ real }: TreeEntry): string {
    const hash = this.hashes.get(real) ?? this.keep(this.tree?.read(real) ?? new Uint8Array());
    this.hashes.set(real, hash);
    return hash;
  }

  private keep(bytes: Uint8Array): string {
    const hash = sha256(bytes);
    if (this.bytes.has(hash)) return hash;
    this.size += bytes.length;
    if (this.size > FILE_LIMITS.datasetBytes)
      throw new InputError(
        `The attached files are larger than the limit of ${megabytes(FILE_LIMITS.datasetBytes)} for one dataset. Attach smaller files, or use a sample of the cases.`,
      );
    checkCount(
      this.bytes.set(hash, bytes).size,
      FILE_LIMITS.datasetFiles,
      "different attached files",
      "Use a sample of the cases.",
    );
    return hash;
  }
}
