import { type Data, isData, sameData } from "../../data.ts";
import { threeWay } from "../../merge/three-way.ts";
import { dataAt, tidy } from "../../spec/documents.ts";
import { isV1beta1 } from "../documents/locate.ts";

/** Carries the difference between two generated documents onto an imported one, in its own version. */
export function carry(base: Data | undefined, ours: Data | undefined, theirs: Data): Data {
  if (!base || !ours || base.kind !== theirs.kind || sameData(base, ours)) return theirs;
  return threeWay(inDialectOf(theirs, base), inDialectOf(theirs, tidy(ours)), theirs) as Data;
}

function inDialectOf(imported: Data, generated: Data): Data {
  return isV1beta1(imported) ? (toV1beta1(generated) as Data) : generated;
}

/** References name a version, arguments are a mapping, and the control plane's template has no `spec`. */
function toV1beta1(value: unknown, key = ""): unknown {
  if (Array.isArray(value) && /extraArgs$/i.test(key)) {
    return Object.fromEntries(value.map((argument) => [argument.name, argument.value]));
  }
  if (!isData(value) || /(tags|labels)$/i.test(key)) return value;
  if (key.endsWith("Ref"))
    return { apiVersion: `${value.apiGroup}/v1beta2`, kind: value.kind, name: value.name };
  const fields = (key === "machineTemplate" && dataAt(value, "spec")) || value;
  return Object.fromEntries(Object.entries(fields).map(([name, field]) => [name, toV1beta1(field, name)]));
}
