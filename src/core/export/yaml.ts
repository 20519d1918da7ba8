import { Document } from "yaml";
import type { Data } from "../data.ts";

/** One document as Kubernetes tools write it: YAML 1.1, so `on` and `007` are quoted, and no folded lines. */
export function documentToYaml(data: Data): string {
  return new Document(data, { schema: "yaml-1.1", compat: "core", aliasDuplicateObjects: false }).toString({
    indentSeq: false,
    lineWidth: 0,
  });
}

export const DOCUMENT_SEPARATOR = "\n---\n\n";

export function toYaml(documents: readonly Data[]): string {
  return documents.map(documentToYaml).join(DOCUMENT_SEPARATOR);
}
