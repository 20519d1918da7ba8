import { withValueAt } from "../../src/core/data.ts";
import { readInput } from "../../src/core/import/read-input.ts";
import { derivePlan } from "../../src/core/plan.ts";
import { toYaml } from "../../src/core/text/write-yaml.ts";
import { capaPlan } from "./capa-designs.ts";

export const open = (documents) => derivePlan(readInput(toYaml(documents)).value.design);

/** Our own documents, with fields of the first of each kind changed as a person would. */
export function manifest(flavour, changes = {}, input = {}) {
  const documents = [...capaPlan(flavour, input).documents];
  for (const [place, value] of Object.entries(changes)) {
    const [kind, ...path] = place.split(".");
    const index = documents.findIndex((each) => each.kind === kind);
    documents[index] = withValueAt(documents[index], ["spec", ...path], value);
  }
  return documents;
}
