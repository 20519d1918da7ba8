import type { Problem } from "../../base/problem.ts";
import type { ProblemCode } from "../../base/problem-codes.ts";
import { reused } from "../../base/reuse.ts";
import { shorten } from "../../base/shorten.ts";
import { plural } from "../../base/words.ts";
import type { InstanceGroup } from "../../model/cluster.ts";
import type { Check, Facts } from "../../model/plan.ts";
import { error, setField, warning } from "../../model/problems.ts";

/** How a tool differs from Kubernetes. What it lets pass is a warning: the cluster is created, and its nodes suffer. */
interface NameRules {
  passesLabel?(key: string): boolean;
  passesTaint?(taint: string): boolean;
  readonly taintCode?: ProblemCode;
  /** It cuts a group's long name to fit. */
  readonly shortensGroupNames?: boolean;
}

type Label = readonly [key: string, value: string];

const LONGEST_WORD = 63;
const LONGEST_PREFIX = 253;
const LONGEST_TAG = 256;
const WORD = /^[a-z\d]([\w.-]{0,61}[a-z\d])?$/i;
const PREFIX = /^[a-z\d]([a-z\d-]*[a-z\d])?(\.[a-z\d]([a-z\d-]*[a-z\d])?)*$/;
const TAINT = /^([^:=]+)(?:=([^:=]*))?:(NoSchedule|PreferNoSchedule|NoExecute)$/;
const WORD_RULE = `up to ${LONGEST_WORD} letters, digits, hyphens, dots and underscores, with a letter or digit at each end`;

/** The labels, taints and names of groups and subnets are ones that Kubernetes and the cloud take. */
export function nameCheck(rules: NameRules = {}): Check {
  const checkGroups = reused(({ groups }: Facts["cluster"]) =>
    groups.flatMap((group) => [
      ...checkGroupName(group, rules),
      ...checkLabels(group, rules),
      ...checkTaints(group, rules),
    ]),
  );
  return (facts) => [...checkGroups(facts.cluster), ...checkSubnetNames(facts)];
}

function splitKey(key: string): [prefix: string | undefined, name: string] {
  const slash = key.indexOf("/");
  return slash < 0 ? [undefined, key] : [key.slice(0, slash), key.slice(slash + 1)];
}

const isPrefix = (text: string): boolean => text.length <= LONGEST_PREFIX && PREFIX.test(text);

function faultOf([key, value]: Label): string | undefined {
  const [prefix, name] = splitKey(key);
  if (prefix !== undefined && !isPrefix(prefix)) return "Before its slash belongs a lower-case DNS name.";
  if (!WORD.test(name)) return `Kubernetes takes a key of ${WORD_RULE}.`;
  return value && !WORD.test(value) ? `Kubernetes takes a value of ${WORD_RULE}.` : undefined;
}

function toWord(text: string): string {
  const parts = text.slice(0, LONGEST_PREFIX).match(/[a-z\d]([\w.-]*[a-z\d])?/gi) ?? [];
  return shorten(parts.join("-"), LONGEST_WORD);
}

/** The nearest label that is valid, if there is one. */
function repaired([key, value]: Label): Label | undefined {
  const [prefix = "", name] = splitKey(key);
  const domain = prefix.toLowerCase();
  const label: Label = [isPrefix(domain) ? `${domain}/${toWord(name)}` : toWord(key), toWord(value)];
  return faultOf(label) ? undefined : label;
}

/** `team=web, tier=db` on one line is two labels. */
function labelsMeant([key, value]: Label): Label[] {
  const [first = "", ...others] = value.split(/[\s,;]+(?=[^\s,;=]+=)/);
  const more = others.map(
    (text): Label => [text.slice(0, text.indexOf("=")), text.slice(text.indexOf("=") + 1)],
  );
  return [[key, first] as const, ...more].map(repaired).filter((label) => label !== undefined);
}

const shown = (text: string): string => (text.length > 80 ? `${text.slice(0, 80)}…` : text);

function checkLabels({ key, name, labels }: InstanceGroup, { passesLabel }: NameRules): Problem[] {
  const all = Object.entries(labels);
  // A label that only repeats the group's name is mended with that name.
  const wrong = all.filter(([label, value]) => faultOf([label, value === name ? "" : value]));
  const [first] = wrong;
  if (!first) return [];
  const path = ["groups", key, "labels"] as const;
  const meant = wrong.flatMap(labelsMeant);
  const [only, second] = meant;
  const action = only
    ? `Use ${second ? plural(meant.length, "valid label") : only.join("=")}`
    : "Remove the label";
  const mended = Object.fromEntries([...meant, ...all.filter((label) => !wrong.includes(label))]);
  const reason = labelsMeant(first).length > 1 ? "Each label takes a line of its own." : faultOf(first);
  const report = wrong.every(([label]) => passesLabel?.(label)) ? warning : error;
  const message = `The nodes of ${shown(name)} cannot have the label "${shown(first.join("="))}". ${reason}`;
  return [report("label-invalid", path, message, setField(action, path, mended))];
}

function taintFault(taint: string): string | undefined {
  const [, key, value = ""] = TAINT.exec(taint) ?? [];
  return key ? faultOf([key, value]) : "Write it as key=value:NoSchedule, PreferNoSchedule or NoExecute.";
}

function repairedTaint(taint: string): string | undefined {
  const [, key, value = "", effect] = TAINT.exec(taint) ?? [];
  const label = key ? repaired([key, value]) : undefined;
  return label && `${label.filter(Boolean).join("=")}:${effect}`;
}

function checkTaints({ key, name, taints }: InstanceGroup, rules: NameRules): Problem[] {
  const seen = new Set<string>();
  const twice = taints.find((taint) => seen.size === seen.add(taint).size);
  const wrong = taints.filter(taintFault);
  const first = wrong[0] ?? twice;
  if (first === undefined) return [];
  const path = ["groups", key, "taints"] as const;
  const mended = new Set(
    taints.flatMap((taint) => (taintFault(taint) ? (repairedTaint(taint) ?? []) : taint)),
  );
  const better = wrong.length > 0 ? repairedTaint(first) : undefined;
  const fix = setField(better ? `Use ${better}` : `Remove ${shown(first)}`, path, [...mended]);
  const report = twice === undefined && wrong.every((taint) => rules.passesTaint?.(taint)) ? warning : error;
  const message = `${shown(name)} has the taint "${shown(first)}". ${taintFault(first) ?? "Each taint comes once."}`;
  return [report(rules.taintCode ?? "taint-invalid", path, message, fix)];
}

function checkGroupName({ key, name }: InstanceGroup, { shortensGroupNames }: NameRules): Problem[] {
  if (name.length <= LONGEST_WORD) return [];
  const path = ["groups", key, "name"] as const;
  const message = `The group name ${shown(name)} has ${name.length} characters. It becomes a label, which holds ${LONGEST_WORD}${shortensGroupNames ? ", so the manifest cuts it short" : ""}.`;
  const fix = setField("Shorten the name", path, shorten(name, LONGEST_WORD));
  return [(shortensGroupNames ? warning : error)("group-name-invalid", path, message, fix)];
}

function checkSubnetNames({ cluster, resources }: Facts): Problem[] {
  const inCloud = new Map(resources?.subnets.map(({ shortName, name }) => [shortName, name]));
  return cluster.subnets.flatMap(({ key, name, id }) => {
    const { length } = inCloud.get(name) ?? name;
    if (id || name.length <= LONGEST_WORD || length <= LONGEST_TAG) return [];
    const path = ["subnets", key, "name"] as const;
    const message = `The subnet ${shown(name)} would have a name of ${length} characters in the cloud, where no name or tag holds more than ${LONGEST_TAG}.`;
    return error(
      "subnet-invalid",
      path,
      message,
      setField("Shorten the name", path, shorten(name, LONGEST_WORD)),
    );
  });
}
