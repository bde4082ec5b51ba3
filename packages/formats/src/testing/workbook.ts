import { writeZip } from "../package/write-zip";

const SCHEMAS = "http://schemas.openxmlformats.org";
const TYPES = `${SCHEMAS}/officeDocument/2006/relationships`;

export const textCell = (text: string) => `<c t="inlineStr"><is><t>${text}</t></is></c>`;
export const textRow = (...texts: string[]) => `<row>${texts.map(textCell).join("")}</row>`;

type Parts = { strings?: string; styles?: string; settings?: string; below?: string };

/** The parts of a workbook of one sheet, whose rows are given as XML. `below` follows the rows in the sheet. */
export function workbookParts(
  rows: string,
  { strings = "", styles = "", settings = "", below = "" }: Parts = {},
) {
  const related = (type: string) =>
    `<Relationship Id="${type}" Type="${TYPES}/${type}" Target="${type}.xml"/>`;
  const typed = (part: string) =>
    `<Override PartName="/xl/${part}.xml" ContentType="application/vnd.openxmlformats-officedocument.spreadsheetml.${part}+xml"/>`;
  return Object.entries({
    "xl/worksheet.xml": `<worksheet><sheetData>${rows}</sheetData>${below}</worksheet>`,
    "xl/workbook.xml": `<workbook xmlns="${SCHEMAS}/spreadsheetml/2006/main">${settings}<sheets><sheet name="Cases" r:id="worksheet"/></sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": `<Relationships>${["worksheet", "sharedStrings", "styles"].map(related).join("")}</Relationships>`,
    "xl/sharedStrings.xml": `<sst>${strings}</sst>`,
    "xl/styles.xml": `<styleSheet>${styles}</styleSheet>`,
    "[Content_Types].xml": `<Types xmlns="${SCHEMAS}/package/2006/content-types">${typed("sharedStrings")}${typed("styles")}</Types>`,
  }).map(([path, xml]) => ({ path, bytes: Buffer.from(xml) }));
}

export const workbook = (rows: string, parts?: Parts) => writeZip(workbookParts(rows, parts));
