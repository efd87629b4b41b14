import { strToU8, zipSync } from "fflate";
import { expect, test } from "vitest";
import { readFile } from "./read.js";

function workbook(...sheets) {
  const cell = (value, at, row) =>
    `<c r="${"ABCD"[at]}${row}" t="${value.startsWith("#") ? "e" : "str"}"><v>${value}</v></c>`;
  const rowsIn = (rows) =>
    rows.map(
      (cells, at) =>
        `<row r="${at + 1}">${cells
          .split(",")
          .map((each, column) => cell(each, column, at + 1))
          .join("")}</row>`,
    );
  const each = (write) => sheets.map((sheet, at) => write(sheet, at + 1)).join("");
  const type = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
  const files = {
    "xl/workbook.xml": `<workbook xmlns:r="${type}"><sheets>${each(({ name, state = "visible" }, n) => `<sheet name="${name}" sheetId="${n}" state="${state}" r:id="r${n}"/>`)}</sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": `<Relationships>${each(({ kind = "worksheet" }, n) => `<Relationship Id="r${n}" Type="${type}/${kind}" Target="worksheets/sheet${n}.xml"/>`)}</Relationships>`,
    ...Object.fromEntries(
      sheets.map(({ rows }, at) => [
        `xl/worksheets/sheet${at + 1}.xml`,
        `<worksheet><sheetData>${rowsIn(rows).join("")}<row r="1048576"><c r="XFD1048576" s="1"/></row></sheetData></worksheet>`,
      ]),
    ),
  };
  return zipSync(Object.fromEntries(Object.entries(files).map(([name, xml]) => [name, strToU8(xml)])));
}

test("a workbook gives the party on its visible sheet, and says what it left out", async () => {
  const { characters, warnings } = await readFile(
    workbook(
      { name: "Last year", state: "veryHidden", rows: ["Name,Level,Will", "Ada,1,1"] },
      { name: "Now", rows: ["Name,Level,Will", "Ada,5,#N/A"] },
      { name: "Saves", rows: ["Level,Fort,Ref,Will", "1,2,0,0"] },
    ),
  );
  expect(characters.map(({ name, values }) => [name, values])).toEqual([["Ada", { level: 5 }]]);
  for (const cause of [/Last year.*hidden/, /Saves.*left out/, /#N\/A/])
    expect(warnings.join()).toMatch(cause);
});

test("a chart, spells and notes on other sheets add nobody to the party", async () => {
  const { characters, warnings } = await readFile(
    workbook(
      { name: "Chart", kind: "chartsheet", rows: [] },
      { name: "Spells", rows: ["Name,Level,School", "Bless,1,Enchantment"] },
      { name: "Party", rows: ["Name,Level,Will", "Ada,5,3"] },
      { name: "Notes", rows: ["Buy rope"] },
    ),
  );
  expect(characters.map(({ name }) => name)).toEqual(["Ada"]);
  expect(warnings).toEqual(
    [/Spells.*left out/, /Notes.*left out/].map((cause) => expect.stringMatching(cause)),
  );
});
