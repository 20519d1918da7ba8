import { sameData, valueAt } from "../data.ts";
import type { Design } from "../design/design.ts";
import { applyEdits, type Path } from "../design/edit.ts";
import { error, type Result } from "../problem.ts";
import { dataAt, listAt } from "../spec/documents.ts";
import { expandPath, withFields } from "../spec/fields.ts";
import { documentsFromAnswers } from "../spec/from-answers.ts";
import { RANGE_FIELDS } from "../spec/read-network.ts";
import { isGossipName } from "../spec/settings.ts";
import { type FoundField, findField, formatFieldPath, PRINTED_PATHS_ACCEPTED } from "./field-paths.ts";
import { parseFieldValue } from "./field-values.ts";

const FIELDS = ["kops", "fields"];

/** Fields that are answers, so that the wizard shows them and fixes can change them. */
export const ANSWER_FIELDS: ReadonlyMap<string, Path> = new Map([
  ...Object.entries(RANGE_FIELDS).map(([answer, field]): [string, Path] => [
    `spec.${field}`,
    ["network", answer],
  ]),
  ["spec.additionalNetworkCIDRs", ["network", "secondaryCidrs"]],
  ["spec.networkID", ["network", "id"]],
  ["spec.sshKeyName", ["access", "sshKeyName"]],
]);

function clusterOf(design: Design): unknown {
  return withFields(documentsFromAnswers(design)[0] ?? {}, design.kops.fields);
}

function withField(design: Design, path: Path, value: unknown): Design {
  const text = formatFieldPath(path);
  const answer = ANSWER_FIELDS.get(text);
  const isList = answer !== undefined && Array.isArray(valueAt(design, answer));
  // A further block would get a subnet of its own if it joined those of `--network-cidr`.
  if (answer && !(isList && design.network.secondarySubnets)) {
    return applyEdits(design, [{ path: answer, value: value ?? (isList ? [] : undefined) }]);
  }
  const others = design.kops.fields.filter((field) => field.path !== text);
  return applyEdits(design, [{ path: FIELDS, value: [...others, { path: text, value }] }]);
}

function locate(design: Design, given: string): Result<FoundField> {
  const { release } = design.kops;
  const text = given.replace(/^cluster\./, "");
  const found = findField(text, release);
  if (!found)
    return {
      problems: [error("field-unknown", FIELDS, `A kOps Cluster has no field ${text} that we can set.`)],
    };
  const accepted = found.flagPath === text || (release === "1.36" && PRINTED_PATHS_ACCEPTED.has(text));
  const message = `kOps ${release} calls ${text} ${found.flagPath}, and refuses the other name.`;
  return { value: found, problems: accepted ? [] : [error("field-unknown", FIELDS, message)] };
}

/** Applies one `--unset`. */
export function unsetField(design: Design, text: string): Result<Design> {
  const { value: found, problems } = locate(design, text);
  return { value: found && withField(design, found.path, null), problems };
}

/** Applies one `--set`. As in kOps, it adds to a list or a map, and replaces anything else. */
export function setField(design: Design, assignment: string): Result<Design> {
  const [name, text] = splitAtEquals(assignment);
  const refuse = (message: string): Result<Design> => ({ problems: [error("field-value", FIELDS, message)] });
  if (text === undefined) return refuse(`--set needs path=value, but got ${assignment}.`);
  const { value: found, problems } = locate(design, name);
  if (!found) return { problems };
  const { field, path } = found;
  const cluster = clusterOf(design);
  const places = expandPath(cluster, path);
  if (places.length === 0 || places.some((place) => skipsAnItem(cluster, place))) {
    return refuse(`${name} names an item that the list does not have.`);
  }
  const set = (at: Path, value: unknown): Result<Design> => ({
    value: withField(design, at, value),
    problems,
  });
  if (field.mark === "{}") {
    const [key, value = ""] = splitAtEquals(text);
    return /^[^\]]+$/.test(key) ? set([...path, key], value) : refuse(`${name} needs key=value.`);
  }
  if (field.mark === "[]" && (!field.section || field.section === "EnvVar")) {
    const items = text.split(",").map((item) => (field.section ? environmentVariable(item) : item));
    const appended = places.reduce(
      (edited, place) => withField(edited, place, [...listAt(valueAt(cluster, place)), ...items]),
      design,
    );
    return { value: appended, problems };
  }
  if (field.section) return text ? refuse(`${name} is a section. Set one of its fields.`) : set(path, {});
  const { value, expected } = parseFieldValue(field, text);
  if (expected) return refuse(`${name} must be ${expected}, but is "${text}".`);
  if (value !== null) return set(path, value);
  if (sameData(path, ["spec", "sshKeyName"])) return set(path, "");
  // kOps makes the sections on the way to a field even when it then leaves the field out.
  const parent = path.slice(0, -1);
  return places.every((place) => dataAt(valueAt(cluster, place.slice(0, -1))))
    ? set(path, null)
    : set(parent, {});
}

function splitAtEquals(text: string): [string, string?] {
  const at = text.indexOf("=");
  return at < 0 ? [text] : [text.slice(0, at), text.slice(at + 1)];
}

function environmentVariable(text: string): unknown {
  const [name, value] = splitAtEquals(text);
  return value ? { name, value } : { name };
}

/** An index may be one past the end, which adds an item. */
function skipsAnItem(cluster: unknown, path: Path): boolean {
  return path.some(
    (key, at) => typeof key === "number" && key > listAt(valueAt(cluster, path.slice(0, at))).length,
  );
}

/** What kOps 1.36 adds once it has seen the fields that were set. */
export function withImpliedFields(design: Design): Design {
  if (design.kops.release !== "1.36" || design.kops.fields.length === 0) return design;
  const spec = dataAt(clusterOf(design), "spec");
  const at = (path: string): unknown => valueAt(spec, path.split("."));
  let implied = design;
  if (at("networking.calico.bpfEnabled") === true && at("kubeProxy.enabled") === undefined) {
    implied = withField(implied, ["spec", "kubeProxy", "enabled"], false);
  }
  if (at("topology.dns.type") === "Public" && !at("masterPublicName") && !isGossipName(design.name)) {
    implied = withField(implied, ["spec", "masterPublicName"], `api.${design.name}`);
  }
  return implied;
}
