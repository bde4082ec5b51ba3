import { writeZip } from "../package/write-zip";

const TYPES = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";

export const textCell = (text: string) => `<c t="inlineStr"><is><t>${text}</t></is></c>`;
export const textRow = (...texts: string[]) => `<row>${texts.map(textCell).join("")}</row>`;

type Parts = { strings?: string; styles?: string; settings?: string };

/** The parts of a workbook of one sheet, whose rows are given as XML. */
export function workbookParts(rows: string, { strings = "", styles = "", settings = "" }: Parts = {}) {
  const related = (type: string) =>
    `<Relationship Id="${type}" Type="${TYPES}/${type}" Target="${type}.xml"/>`;
  return Object.entries({
    "xl/worksheet.xml": `<worksheet><sheetData>${rows}</sheetData></worksheet>`,
    "xl/workbook.xml": `<workbook>${settings}<sheets><sheet name="Cases" r:id="worksheet"/></sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": `<Relationships>${["worksheet", "sharedStrings", "styles"].map(related).join("")}</Relationships>`,
    "xl/sharedStrings.xml": `<sst>${strings}</sst>`,
    "xl/styles.xml": `<styleSheet>${styles}</styleSheet>`,
  }).map(([path, xml]) => ({ path, bytes: Buffer.from(xml) }));
}

export const workbook = (rows: string, parts?: Parts) => writeZip(workbookParts(rows, parts));
