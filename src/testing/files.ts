import { strToU8, zipSync } from "fflate";
import { readText } from "../formats/read.js";

/** Each character that is read, as one flat object. */
export const creaturesIn = (text) =>
  readText(text).characters.map(({ name, values, ...rest }) => ({ name, ...values, ...rest }));

/** The first table that is read, as `[from, to, text]`. */
export const rowsIn = (text) => readText(text).tables[0].rows.map(({ from, to, text }) => [from, to, text]);

const MAIN = 'xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"';
const RELATIONS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";

/** A workbook whose one sheet holds these `<row>` elements. */
export function workbookOf(rowsXml) {
  const files = {
    "xl/workbook.xml": `<workbook ${MAIN} xmlns:r="${RELATIONS}"><sheets><sheet name="Sheet1" sheetId="1" r:id="r1"/></sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": `<Relationships><Relationship Id="r1" Type="${RELATIONS}/worksheet" Target="worksheets/sheet1.xml"/></Relationships>`,
    "xl/worksheets/sheet1.xml": `<worksheet ${MAIN}><sheetData>${rowsXml}</sheetData></worksheet>`,
  };
  return zipSync(Object.fromEntries(Object.entries(files).map(([name, xml]) => [name, strToU8(xml)])));
}

export function xlsxOf(rows) {
  const cell = (value, column, row) => {
    const place = `r="${String.fromCharCode(65 + column)}${row}"`;
    if (typeof value === "number") return `<c ${place}><v>${value}</v></c>`;
    const text = value.replace(/[&<>]/g, (mark) => `&#${mark.charCodeAt(0)};`);
    return `<c ${place} t="inlineStr"><is><t>${text}</t></is></c>`;
  };
  const row = (cells, at) =>
    `<row r="${at + 1}">${cells.map((each, column) => cell(each, column, at + 1)).join("")}</row>`;
  return workbookOf(rows.map(row).join(""));
}
