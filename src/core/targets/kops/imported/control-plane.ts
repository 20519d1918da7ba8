import { type Data, sameData } from "../../../base/data.ts";
import { mappingsAt, nameOf, put, textOf, textsAt } from "../../../base/documents.ts";
import { MOST_CONTROL_PLANE_NODES } from "../../../topology/groups.ts";
import { roleOf } from "../read-parts.ts";
import { claimName, zoneFinder } from "./parts.ts";
import { copyGroup, type Parts, subnetLike } from "./zones.ts";

/** Brings the control plane to `count` groups in `zones`. A running member never moves if it can stay. */
export function placeControlPlane(
  { subnets, groups }: Parts,
  count: number,
  zones: readonly string[],
): Parts {
  const zoneOf = (group: Data): string => zonesOf(group)[0] ?? "";
  const zonesOf = zoneFinder(subnets);
  const before = groups.filter((group) => roleOf(group) === "ControlPlane");
  const [model] = before;
  if (!model || zones.length === 0) return { subnets, groups };

  const placed = before.filter((group) => zones.includes(zoneOf(group)));
  const load = (zone: string): number => placed.filter((group) => zoneOf(group) === zone).length;
  while (placed.length > count) {
    const fullest = Math.max(...zones.map(load));
    const last = placed.findLastIndex((group) => load(zoneOf(group)) === fullest);
    placed.splice(last, 1);
  }
  const names = new Set(groups.map(nameOf));
  while (placed.length < Math.min(count, MOST_CONTROL_PLANE_NODES)) {
    const zone = zones.reduce((best, other) => (load(other) < load(best) ? other : best));
    const subnetNames = textsAt(model, "spec", "subnets").map((name) => subnetLike(subnets, name, zone));
    placed.push(copyGroup(model, zoneOf(model), zone, [...new Set(subnetNames)], names));
  }
  const added = placed.filter((group) => !before.includes(group));
  const kept = groups.flatMap((group) => [
    ...(roleOf(group) !== "ControlPlane" || placed.includes(group) ? [group] : []),
    ...(group === before.at(-1) ? added : []),
  ]);
  return { subnets, groups: kept };
}

/** Gives an etcd cluster a member in every new control-plane group, and none in a group that is gone. */
export function followControlPlane(etcd: Data, before: Parts, after: Parts): Data {
  if (before.groups === after.groups) return etcd;
  const members = mappingsAt(etcd, "etcdMembers");
  const [model] = members;
  const old = new Map(before.groups.map((group) => [nameOf(group), group]));
  const current = new Set(after.groups.map(nameOf));
  const modelGroup = old.get(textOf(model?.instanceGroup)) ?? {};
  const from = zoneFinder(before.subnets)(modelGroup)[0] ?? "";
  const names = new Set(members.map(({ name }) => textOf(name)));
  const added = after.groups
    .filter((group) => roleOf(group) === "ControlPlane" && !old.has(nameOf(group)))
    .map((group) => ({
      ...model,
      instanceGroup: nameOf(group),
      name: claimName(textOf(model?.name), from, zoneFinder(after.subnets)(group)[0] ?? "", names),
    }));
  const isGone = (group: string): boolean => old.has(group) && !current.has(group);
  const next = [...members.filter(({ instanceGroup }) => !isGone(textOf(instanceGroup))), ...added];
  return sameData(next, members) ? etcd : put(etcd, "etcdMembers", next);
}
