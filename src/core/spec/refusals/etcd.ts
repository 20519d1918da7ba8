import { error, type Problem, setField } from "../../problem.ts";
import { listOf } from "../../words.ts";
import { firstRepeat, type Subject } from "./subject.ts";

const CLUSTERS = ["etcd", "clusters"];

export function checkEtcd({ cluster: { etcd, groups, networking }, release, imported }: Subject): Problem[] {
  const allowed = ["main", "events", "cilium", ...(release.id === "1.36" ? ["leases"] : [])];
  const names = etcd.map(({ name }) => name);
  const needed = networking.provider === "cilium-etcd" ? ["main", "cilium"] : ["main"];
  if (
    firstRepeat(names) ||
    names.some((name) => !allowed.includes(name)) ||
    needed.some((name) => !names.includes(name))
  ) {
    const message = `The etcd clusters are ${listOf(allowed, "or")}, each at most once, and must include ${listOf(needed)}.`;
    return [
      error(
        "etcd-clusters-invalid",
        CLUSTERS,
        message,
        imported ? undefined : setField("Use main and events", CLUSTERS, []),
      ),
    ];
  }
  const controlPlane = groups.filter(({ role }) => role === "ControlPlane");
  const keys = new Set(controlPlane.map(({ key }) => key));
  const faults = etcd.flatMap(({ name, members }) => {
    const hosts = new Set(members.map(({ group }) => group));
    const twice = firstRepeat(members.map((member) => member.name));
    const homeless = keys.size > 0 ? members.find(({ group }) => !keys.has(group)) : undefined;
    const idle = controlPlane.find(({ key }) => !hosts.has(key));
    if (twice !== undefined) return `${name} has two members called ${twice}`;
    if (homeless) return `${name} has a member in ${homeless.group}, which is not a control-plane group`;
    return idle
      ? `${name} has no member in ${idle.name}`
      : imported && members.length === 0
        ? `${name} has no members`
        : [];
  });
  return faults
    .slice(0, 1)
    .map((fault) => error("etcd-members-invalid", ["groups"], `The etcd cluster ${fault}.`));
}
