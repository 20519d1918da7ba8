import { type Data, isData, type Path, valueAt, withValueAt } from "./data.ts";

function asText(value: unknown): string | undefined {
  if (typeof value === "string") return value;
  return typeof value === "number" || typeof value === "boolean" ? String(value) : undefined;
}

/** Like kOps, it takes an empty text for an absent one. */
export function textAt(root: unknown, ...path: string[]): string | undefined {
  return asText(valueAt(root, path)) || undefined;
}

export function countAt(root: unknown, ...path: string[]): number | undefined {
  const value = valueAt(root, path);
  return Number.isSafeInteger(value) && (value as number) >= 0 ? (value as number) : undefined;
}

export function dataAt(root: unknown, ...path: string[]): Data | undefined {
  const value = valueAt(root, path);
  return isData(value) ? value : undefined;
}

export function listAt(root: unknown, ...path: string[]): unknown[] {
  const value = valueAt(root, path);
  return Array.isArray(value) ? value : [];
}

export function textsAt(root: unknown, ...path: string[]): string[] {
  return listAt(root, ...path).map((item) => asText(item) ?? "");
}

export function labelsAt(root: unknown, ...path: string[]): Record<string, string> {
  const entries = Object.entries(dataAt(root, ...path) ?? {});
  return Object.fromEntries(entries.map(([key, value]) => [key, asText(value) ?? ""]));
}

export function nameOf(document: unknown): string {
  return textAt(document, "metadata", "name") ?? "";
}

export function namespaceOf(document: unknown): string | undefined {
  return textAt(document, "metadata", "namespace");
}

/** "InstanceGroup nodes". */
export function titleOf(document: Data): string {
  return `${textAt(document.kind)} ${nameOf(document)}`;
}

export function unlessEmpty<Value extends object>(value: Value): Value | undefined {
  return Object.values(value).some((item) => item !== undefined) ? value : undefined;
}

/** As kOps prints it: keys in order, and none without a value. */
export function tidy<Value>(value: Value): Value {
  if (Array.isArray(value)) return value.map(tidy) as Value;
  if (!isData(value)) return value;
  const keys = Object.keys(value).filter((key) => value[key] !== undefined);
  // A label may be called `__proto__`, which only an assignment to an own property leaves a plain key.
  const sorted: Data = Object.hasOwn(value, "__proto__") ? { ["__proto__"]: undefined } : {};
  for (const key of keys.length > 1 ? keys.sort() : keys) sorted[key] = tidy(value[key]);
  return sorted as Value;
}

export function tidyDocument(kind: string, name: string, spec: object): Data {
  return tidy({ kind, metadata: { name }, spec });
}

/** The value at a dotted path such as `spec.api.loadBalancer`. */
export function at(root: unknown, path: string): unknown {
  return valueAt(root, path.split("."));
}

export function put(root: Data, path: string, value: unknown): Data {
  return withValueAt(root, path.split("."), value) as Data;
}

export function mappingsAt(root: unknown, path: string): Data[] {
  return listAt(root, ...path.split(".")).filter(isData);
}

export function textOf(value: unknown): string {
  return textAt(value) ?? "";
}

/** The outermost places that no pattern leads into. */
export function uncovered(value: unknown, patterns: readonly string[][], path: Path): Path[] {
  if (patterns.length === 0) return [path];
  if (patterns.some((pattern) => pattern.length === 0) || !(isData(value) || Array.isArray(value))) return [];
  return Object.entries(value).flatMap(([key, child]) => {
    const rest = patterns.filter(([step]) => step === "*" || step === key).map((pattern) => pattern.slice(1));
    return uncovered(child, rest, [...path, Array.isArray(value) ? Number(key) : key]);
  });
}
