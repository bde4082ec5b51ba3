import { posix } from "node:path";

import { InputError, LIMITS } from "@whetstone/core";

import { isZip, readZip } from "../../../package/zip";
import { plain } from "../../../text/plain";
import { checkValueCount } from "../../limits";
import { SAVE_AS } from "../unread";
import { type NumberFormat, readNumberFormats } from "./number-formats";
import { damaged, unescapeXml, walkXml } from "./xml";

export type Sheet = { name: string; hidden: boolean; xml: Uint8Array };

/** `formats` is by a cell's style number. */
export type Workbook = { sheets: Sheet[]; strings: string[]; formats: NumberFormat[] };

const BOUNDS = {
  what: "The workbook",
  maxBytes: LIMITS.datasetBytes,
  maxFiles: 1000,
  advice: "Keep only the sheet of cases, or save that sheet as CSV.",
};

type Parts = Map<string, Uint8Array>;
type Relation = { id: string; type: string; xml: Uint8Array | undefined; path: string };

/** Excel writes a character that XML cannot hold as `_x000D_`. */
export function cellText(text: string): string {
  const unescaped = text.replace(/_x([\dA-Fa-f]{4})_/g, (_, hex) => String.fromCharCode(Number(`0x${hex}`)));
  return plain(unescaped);
}

function relationsOf(parts: Parts, owner: string): Relation[] {
  const folder = posix.dirname(owner);
  const list = parts.get(posix.join(folder, "_rels", `${posix.basename(owner)}.rels`));
  const relations: Relation[] = [];
  if (!list) return relations;
  walkXml(list, {
    open(name, attributes) {
      if (name !== "Relationship") return;
      const { Id = "", Type = "", Target = "" } = attributes();
      const target = unescapeXml(Target).toLowerCase();
      const path = target.startsWith("/") ? target.slice(1) : posix.join(folder, target);
      if (parts.has(path)) relations.push({ id: Id, type: posix.basename(Type), path, xml: parts.get(path) });
    },
  });
  return relations;
}

function readSharedStrings(xml: Uint8Array): string[] {
  const strings: string[] = [];
  let text = "";
  let inText = false;
  let inReading = false;
  walkXml(xml, {
    open(name) {
      inText = name === "t" && !inReading;
      // The pronunciation that Japanese Excel keeps beside a text.
      if (name === "rPh") inReading = true;
    },
    text(part) {
      if (inText) text += part;
    },
    close(name) {
      inText = false;
      if (name === "rPh") inReading = false;
      if (name !== "si") return false;
      checkValueCount(strings.push(cellText(text)));
      text = "";
      return false;
    },
  });
  return strings;
}

export function openWorkbook(bytes: Uint8Array): Workbook {
  if (!isZip(bytes)) throw new InputError("The file is not an xlsx workbook. Read it as another format.");
  const entries = readZip(bytes, BOUNDS, (path) => !/\.(?:xml|rels)$/i.test(path));
  const parts: Parts = new Map(entries.map((entry) => [entry.path.toLowerCase(), entry.bytes]));
  const main =
    relationsOf(parts, "").find(({ type }) => type === "officeDocument")?.path ?? "xl/workbook.xml";
  const xml = parts.get(main);
  if (!xml || !main.includes("workbook")) {
    throw new InputError(`The file is a zip archive, but not an xlsx workbook. ${SAVE_AS}`);
  }

  const relations = relationsOf(parts, main);
  const byId = new Map(relations.map((relation) => [relation.id, relation]));
  const sheets = new Map<string, Sheet>();
  let from1904 = false;
  walkXml(xml, {
    open(tag, attributes) {
      if (tag === "workbookPr") from1904 = ["1", "true"].includes(attributes().date1904 ?? "");
      if (tag !== "sheet") return;
      const { name = "", state = "visible", ...rest } = attributes();
      const part = byId.get(Object.entries(rest).find(([key]) => key.endsWith(":id"))?.[1] ?? "");
      if (!part?.xml) throw damaged();
      if (part.type !== "worksheet") return;
      sheets.set(part.path, {
        name: cellText(unescapeXml(name)),
        hidden: state !== "visible",
        xml: part.xml,
      });
    },
  });
  const [strings, styles] = ["sharedStrings", "styles"].map(
    (wanted) => relations.find(({ type }) => type === wanted)?.xml,
  );
  return {
    sheets: [...sheets.values()],
    strings: strings ? readSharedStrings(strings) : [],
    formats: styles ? readNumberFormats(styles, from1904) : [],
  };
}
