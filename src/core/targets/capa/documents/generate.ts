import type { Data } from "../../../base/data.ts";
import { unlessEmpty } from "../../../base/documents.ts";
import { rangeText, type WrittenRange } from "../../../model/cluster.ts";
import type { Model } from "../model/model.ts";
import { eksParts } from "./eks.ts";
import { kubeadmParts } from "./kubeadm.ts";
import { documentOf, type Parts, referenceTo } from "./parts.ts";
import { type BuiltWorker, buildWorkers, type Shape, USUAL_SHAPES } from "./workers.ts";

/** Unique local ranges for the IPv6 half of a dual-stack kubeadm cluster. */
const IPV6_PODS = "fd01::/48";
const IPV6_SERVICES = "fd02::/112";

export function generateParts(
  model: Model,
  shapeOf?: (key: string) => Shape | undefined,
): Parts<BuiltWorker> {
  const { name, target, network } = model.cluster;
  const isEks = target === "eks";
  const parts = isEks ? eksParts(model) : kubeadmParts(model);
  const blocks = (range: WrittenRange | undefined, ipv6: string): Data | undefined => {
    const isDual = network.ipv6 && !isEks && range?.cidr?.family === 4;
    return range && { cidrBlocks: [rangeText(range), ...(isDual ? [ipv6] : [])] };
  };
  const cluster = documentOf(model, "Cluster", name, {
    clusterNetwork: unlessEmpty({
      pods: blocks(network.pods, IPV6_PODS),
      services: blocks(network.services, IPV6_SERVICES),
    }),
    infrastructureRef: parts.infrastructure && referenceTo(parts.infrastructure),
    controlPlaneRef: parts.controlPlane && referenceTo(parts.controlPlane),
  });
  const usual = USUAL_SHAPES[isEks ? "eks" : "capa"];
  const shapes = model.cluster.groups.map(({ key }) => shapeOf?.(key) ?? usual);
  return { cluster, ...parts, workers: buildWorkers(model, shapes) };
}
