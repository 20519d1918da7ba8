import { textAt } from "../../../base/documents.ts";
import { reused } from "../../../base/reuse.ts";
import {
  addressablePods,
  advisedMaxPods,
  DEFAULT_VPC_CNI,
  KUBELET_MAX_PODS,
  limitsOfType,
  readVpcCni,
} from "../../../clouds/aws/vpc-cni.ts";
import type { InstanceGroup } from "../../../model/cluster.ts";
import type { Design } from "../../../model/design.ts";
import { importOf } from "../../../model/import-of.ts";
import { capaProvider } from "../defaults.ts";
import { importedParts, keyWorkers, MACHINES_REF } from "../documents/locate.ts";
import { instanceSpec, readMaxPods } from "../reading/workers.ts";
import type { CniSettings } from "./vpc-cni.ts";

interface PodLimit {
  /** What the group's bootstrap document tells the kubelet. */
  readonly written?: number;
  /** Absent where that is the kubelet's default, and no fewer pods have an address. */
  readonly inEffect?: number;
}

/** The groups with the limits in effect, and the limits to write by group key. */
export const withPodLimits = reused((design: Design, planned: readonly InstanceGroup[], cni: CniSettings) => {
  const limitOf = podLimiter(design, cni);
  const maxPods = new Map<string, number | undefined>();
  const groups = planned.map((group): InstanceGroup => {
    if (group.role !== "Node") return group;
    const { written, inEffect } = limitOf(group);
    maxPods.set(group.key, written);
    return inEffect === undefined ? group : { ...group, maxPods: inEffect };
  });
  return { groups, maxPods };
});

/** The kubelet's limit on pods for each group of workers. */
function podLimiter(design: Design, settings: CniSettings): (group: InstanceGroup) => PodLimit {
  const name = importOf(design)?.answers.name ?? "";
  const imported = keyWorkers(importedParts(design)?.workers ?? [], name);
  const [firstImported] = imported.values();
  const cni = readVpcCni(settings.inEffect);
  const isEks = design.target === "eks";
  const usesVpcCni = capaProvider(design) === "amazonvpc";

  return ({ key, machineType }) => {
    const advised = advisedMaxPods(machineType, cni);
    const worker = imported.get(key) ?? firstImported;
    const isManaged = worker
      ? textAt(worker.pool, ...MACHINES_REF, "kind") === "AWSManagedMachinePool"
      : isEks;
    const found = worker && readMaxPods(worker);
    // EKS works the limit out from the machine's interfaces, even when another CNI has no use for them.
    if (isManaged) return { written: found, inEffect: found ?? advised ?? KUBELET_MAX_PODS };

    const wasAdvised = found === advisedMaxPods(textAt(instanceSpec(worker?.machines), "instanceType"), cni);
    const follows = usesVpcCni && (!worker || settings.isEdited || (found !== undefined && wasAdvised));
    const written = (follows ? advised : undefined) ?? found;
    const limits = limitsOfType(machineType);
    const ofImage = isEks ? limits && addressablePods(limits, DEFAULT_VPC_CNI) : undefined;
    return { written, inEffect: written ?? ofImage ?? (usesVpcCni ? KUBELET_MAX_PODS : undefined) };
  };
}
