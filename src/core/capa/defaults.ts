import { CLOUDS } from "../clouds/clouds.ts";
import type { Design } from "../design/design.ts";
import { providerName } from "../spec/providers.ts";

export const CAPA_NETWORK = "10.0.0.0/16";
export const CAPA_KUBERNETES_VERSION = "1.33.4";
export const VPC_CNI_VERSION = "v1.19.5-eksbuild.3";
export const USUAL_POD_RANGE = "100.64.0.0/16";
export const BASTION_TYPE = "t3.micro";

/** `clusterawsadm` ends the names of its roles and instance profiles with this. */
export const IAM_SUFFIX = "cluster-api-provider-aws.sigs.k8s.io";
const TAG_PREFIX = "sigs.k8s.io/cluster-api-provider-aws";
export const ROLE_TAG = `${TAG_PREFIX}/role`;
export const ASSOCIATION_TAG = `${TAG_PREFIX}/association`;

export const CONTROL_PLANE_KEY = "control-plane";
export const BASTION_KEY = "bastions";

export function ownerTag(clusterName: string): string {
  return `${TAG_PREFIX}/cluster/${clusterName}`;
}

export function capaProvider({ target, network }: Design): string {
  return providerName(network.provider || (target === "eks" ? "amazonvpc" : "calico"));
}

export function capaRegion({ zones, capa }: Design): string | undefined {
  return CLOUDS.aws.regionOf(zones[0] ?? "") ?? capa.region;
}

/** A Local or Wavelength Zone, which CAPA keeps its own infrastructure out of. */
export function isEdgeZone(zone = ""): boolean {
  return /\d-[a-z]+\d?-/.test(zone);
}
