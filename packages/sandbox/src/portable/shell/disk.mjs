import { posix } from "node:path";

import { InMemoryFs } from "just-bash";

/** @import { Changes, Entry, Order } from "../messages" */

/** Room for the files that just-bash makes in /bin, /dev and /proc. */
const OWN_BYTES = 16 * 1024;
const OWN_ENTRIES = 250;
const MOST_LINKS = 40;
const MOST_PATH_LENGTH = 4096;

/** @type {(folder: string, path: string) => boolean} */
const isIn = (folder, path) => path === folder || path.startsWith(`${folder}/`);

/**
 * @param {Entry | undefined} before
 * @param {Entry} after
 * @returns {boolean}
 */
function isSame(before, after) {
  if (after.kind === "link") return before?.kind === "link" && before.target === after.target;
  if (before?.kind !== after.kind || before.mode !== after.mode) return false;
  return (
    after.kind === "folder" ||
    (before.kind === "file" && before.bytes === after.bytes && before.modifiedMs === after.modifiedMs)
  );
}

/** The files of one command. It adds read-only folders to just-bash's file system, and writing through links. */
export class Disk extends InMemoryFs {
  /** The programs that the shell looked for in vain, even where its message was sent to /dev/null. */
  missing = /** @type {Set<string>} */ (new Set());
  #order;
  #isLoaded = false;
  #isChanged = false;
  /** At least as many as there are. */
  #entries;
  #lastSought = "";

  /** @param {Order} order */
  constructor(order) {
    const sizes = [...order.entries.values()].map((entry) =>
      entry.kind === "file" ? entry.bytes.length : 0,
    );
    const used = sizes.reduce((sum, size) => sum + size, 0);
    super(undefined, { maxTotalBytes: Math.max(used, order.limits.diskBytes) + OWN_BYTES });
    this.#order = order;
    this.#entries = order.entries.size;
  }

  /** Puts the order's files in place. The rules hold from then on. */
  async load() {
    for (const [path, entry] of this.#order.entries) {
      const metadata = { mode: entry.mode, mtime: new Date(entry.modifiedMs) };
      if (entry.kind === "file") this.writeFileSync(path, entry.bytes, undefined, metadata);
      else if (entry.kind === "link") await super.symlink(entry.target, path);
      else {
        this.mkdirSync(path, { recursive: true });
        await super.chmod(path, entry.mode);
      }
    }
    this.#isLoaded = true;
  }

  /** @returns {Promise<Changes>} */
  async changes() {
    /** @type {Changes} */
    const changes = new Map();
    if (!this.#isChanged) return changes;
    const { entries, writable } = this.#order;
    const paths = new Set(this.getAllPaths().filter((path) => writable.some((folder) => isIn(folder, path))));
    for (const path of entries.keys()) if (!paths.has(path)) changes.set(path, undefined);
    for (const path of paths) {
      const entry = await this.#entryAt(path).catch(() => undefined);
      if (!entry || !isSame(entries.get(path), entry)) changes.set(path, entry);
    }
    return changes;
  }

  /**
   * The shell looks for a program in each folder of the PATH. Only when it has found none does it ask for /usr/bin.
   * @override
   * @param {string} path
   */
  async exists(path) {
    const isThere = await super.exists(path);
    if (path === "/usr/bin" && this.#lastSought) this.missing.add(this.#lastSought);
    this.#lastSought = !isThere && posix.dirname(path).endsWith("/bin") ? posix.basename(path) : "";
    return isThere;
  }

  /** @override @type {InMemoryFs["writeFile"]} */
  async writeFile(path, content, options) {
    if (path === "/dev/null") return;
    const real = await this.#toChange(path, { follows: true, adds: true });
    const old = await super.lstat(real).catch(() => undefined);
    if (old?.isDirectory) throw new Error(`EISDIR: illegal operation on a directory, write '${path}'`);
    this.writeFileSync(real, content, options, old && { mode: old.mode });
  }

  /** @override @type {InMemoryFs["appendFile"]} */
  async appendFile(path, content, options) {
    if (path === "/dev/null") return;
    return super.appendFile(await this.#toChange(path, { follows: true, adds: true }), content, options);
  }

  /** @override @type {InMemoryFs["mkdir"]} */
  async mkdir(path, options) {
    if (options?.recursive && (await super.stat(path).catch(() => undefined))?.isDirectory) return;
    return super.mkdir(await this.#toChange(path, { adds: true }), options);
  }

  /** @override @type {NonNullable<InMemoryFs["createExclusive"]>} */
  async createExclusive(path, options) {
    return super.createExclusive(await this.#toChange(path, { adds: true }), options);
  }

  /** @override @type {InMemoryFs["rm"]} */
  async rm(path, options) {
    return super.rm(await this.#toChange(path), options);
  }

  /** @override @type {InMemoryFs["cp"]} */
  async cp(from, to, options) {
    return super.cp(
      await this.#real(from, false),
      await this.#toChange(to, { follows: true, adds: true }),
      options,
    );
  }

  /** @override @type {InMemoryFs["mv"]} */
  async mv(from, to) {
    return super.mv(await this.#toChange(from), await this.#toChange(to));
  }

  /** @override @type {InMemoryFs["chmod"]} */
  async chmod(path, mode) {
    return super.chmod(await this.#toChange(path, { follows: true }), mode);
  }

  /** @override @type {InMemoryFs["utimes"]} */
  async utimes(path, accessed, modified) {
    return super.utimes(await this.#toChange(path, { follows: true }), accessed, modified);
  }

  /** @override @type {InMemoryFs["symlink"]} */
  async symlink(target, path) {
    if (target.length > MOST_PATH_LENGTH) throw new Error("ENAMETOOLONG: file name too long");
    return super.symlink(target, await this.#toChange(path, { adds: true }));
  }

  /** A hard link is a copy, so that its bytes count towards the limit. @override @type {InMemoryFs["link"]} */
  async link(from, to) {
    if (await super.exists(to)) throw new Error(`EEXIST: file already exists, link '${to}'`);
    return this.cp(from, to);
  }

  /**
   * @param {string} path
   * @returns {Promise<Entry>}
   */
  async #entryAt(path) {
    const { mode, mtime, isFile, isDirectory } = await this.lstat(path);
    const common = { mode, modifiedMs: mtime.getTime() };
    if (isFile) return { ...common, kind: "file", bytes: await this.readFileBuffer(path) };
    return isDirectory
      ? { ...common, kind: "folder" }
      : { ...common, kind: "link", target: await this.readlink(path) };
  }

  /**
   * A path with its links resolved. What it names need not exist.
   * @param {string} given
   * @param {boolean} followsLast
   * @param {number} links
   * @returns {Promise<string>}
   */
  async #real(given, followsLast, links = 0) {
    if (links > MOST_LINKS) throw new Error(`ELOOP: too many levels of symbolic links, open '${given}'`);
    const path = posix.resolve("/", given);
    if (path === "/") return path;
    const folder = await this.#real(posix.dirname(path), true, links);
    const real = posix.join(folder, posix.basename(path));
    if (!followsLast) return real;
    const target = await this.readlink(real).catch(() => undefined);
    return target === undefined ? real : this.#real(posix.resolve(folder, target), true, links + 1);
  }

  /**
   * The real path of something that is about to change, if it may.
   * @param {string} path
   * @returns {Promise<string>}
   */
  async #toChange(path, { follows = false, adds = false } = {}) {
    if (!this.#isLoaded) return path;
    if (path.length > MOST_PATH_LENGTH) throw new Error("ENAMETOOLONG: file name too long");
    const { writable, readOnly, limits } = this.#order;
    const real = await this.#real(path, follows);
    if (isIn(readOnly, real) || ![...writable, "/dev"].some((folder) => real.startsWith(`${folder}/`))) {
      throw new Error(`EROFS: read-only file system, open '${path}'`);
    }
    if (adds && !(await super.exists(real))) {
      // Each folder above it may be made as well.
      this.#entries += real.split("/").length;
      if (this.#entries > limits.entries) this.#entries = this.getAllPaths().length - OWN_ENTRIES;
      if (this.#entries >= limits.entries) throw new Error(`ENOSPC: no space left on device, open '${path}'`);
    }
    this.#isChanged = true;
    return real;
  }
}
