import { Document, isCollection, visit } from "yaml";

const LINE = 110;

/** YAML as a person would write it, with what is short on one line. */
export function asYaml(value: unknown): string {
  const document = new Document(value, { aliasDuplicateObjects: false });
  visit(document, (_, node, around) => {
    if (isCollection(node) && around.length > 1) node.flow = JSON.stringify(node).length < LINE - 25;
  });
  return document.toString({ lineWidth: LINE });
}
