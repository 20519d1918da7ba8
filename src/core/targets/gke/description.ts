import type { Data } from "../../base/data.ts";
import { tidy, tidyDocument } from "../../base/documents.ts";
import { reused } from "../../base/reuse.ts";
import { type Accelerator, acceleratorOf } from "../../clouds/gcp/accelerators.ts";
import { type GoogleNetwork, type GoogleSubnet, googleSubnet } from "../../clouds/gcp/network.ts";
import { withOnly } from "../../model/answers.ts";
import { type Cluster, type InstanceGroup, rangeText, type Subnet } from "../../model/cluster.ts";
import type { Design } from "../../model/design.ts";
import type { Facts } from "../../model/plan.ts";
import { formatCidr } from "../../net/cidr.ts";
import { distinctZones } from "../../topology/zones.ts";
import { gkeAsks } from "./asks.ts";
import { clusterMaxPods, gkeName, PODS } from "./defaults.ts";
import { rangesOf } from "./ranges.ts";

/** A secondary range as the cluster names it. */
export interface RangeUse {
  readonly name: string;
  /** Present where GKE adds it to an existing subnet. */
  readonly create?: string;
}

export interface NodePool {
  readonly name: string;
  readonly machineType?: string;
  /** Over all of its zones. */
  readonly min: number;
  readonly max: number;
  /** The nodes that each zone starts with. */
  readonly perZone: number;
  /** Also for a fixed size that its zones do not divide, since GKE counts that by zone. */
  readonly autoscales: boolean;
  /** These three are present where they are not the cluster's. */
  readonly zones?: readonly string[];
  readonly maxPods?: number;
  readonly podRange?: RangeUse;
  readonly spot?: boolean;
  readonly accelerator?: Accelerator;
  readonly diskSize?: number;
  readonly labels: Readonly<Record<string, string>>;
  readonly taints: readonly string[];
}

/** The cluster in the service's own terms, from which both outputs are written. */
export interface GkeCluster {
  readonly name: string;
  readonly project?: string;
  readonly location: string;
  /** The zones of the nodes. Autopilot chooses its own. */
  readonly zones: readonly string[];
  readonly autopilot: boolean;
  readonly version?: string;
  readonly releaseChannel: NonNullable<Design["gke"]["releaseChannel"]>;
  readonly network: GoogleNetwork;
  readonly subnet: GoogleSubnet;
  readonly pods: RangeUse;
  readonly services?: RangeUse;
  /** The names of further pod ranges that belong to no single pool. */
  readonly additionalPods: readonly string[];
  readonly maxPods?: number;
  readonly dataplaneV2: boolean;
  readonly dualStack: boolean;
  readonly workloadIdentity: boolean;
  readonly privateNodes: boolean;
  readonly privateEndpoint: boolean;
  readonly controlPlaneRange?: string;
  /** Absent where the API is open to all. */
  readonly authorizedNetworks?: readonly string[];
  readonly labels: Readonly<Record<string, string>>;
  readonly pools: readonly NodePool[];
}

/** Cloud NAT takes no more. */
export const MOST_NAT_ADDRESSES = 300;

export function describeGke({ cluster, design }: Pick<Facts, "cluster" | "design">): GkeCluster {
  return describe(cluster, withOnly(design, gkeAsks(design)));
}

/** For a design that has only the answers that apply. */
export function describe(cluster: Cluster, design: Design): GkeCluster {
  const { gke } = design;
  const network = networkOf(cluster, design);
  const subnet = network.subnets[0] as GoogleSubnet;
  const use = ({ name, id, cidr }: Subnet): RangeUse => ({
    name,
    create: subnet.existing && !id && cidr ? formatCidr(cidr) : undefined,
  });
  const [pods, ...further] = rangesOf(cluster, "pods") as [Subnet, ...Subnet[]];
  const [services] = rangesOf(cluster, "services");
  const controlPlane = rangesOf(cluster, "control-plane")[0]?.cidr;
  const zones = gke.autopilot ? [] : distinctZones(design.zones);
  const maxPods = gke.autopilot ? undefined : clusterMaxPods(design);
  const ofPools = new Set(cluster.groups.map(firstRangeOf));
  const listed = cluster.apiAccess.flatMap((range) => (range.isDefault ? [] : rangeText(range)));
  const ownRanges = new Map(
    further.flatMap((range) => (range.key === PODS ? [] : [[range.key, use(range)]])),
  );
  return {
    name: gkeName(cluster),
    project: design.gce.project || undefined,
    location: cluster.traits.controlPlaneZone ?? network.region,
    zones,
    autopilot: gke.autopilot === true,
    version: design.kubernetesVersion ? cluster.kubernetesVersion : undefined,
    releaseChannel: gke.releaseChannel ?? "regular",
    network,
    subnet,
    pods: use(pods),
    services: services && use(services),
    additionalPods: further.flatMap(({ key, name }) => (key !== PODS && ofPools.has(key) ? [] : name)),
    maxPods,
    dataplaneV2: !gke.legacyDataplane,
    dualStack: gke.dualStack === true,
    workloadIdentity: design.addons.workloadIdentity === true,
    privateNodes: cluster.topology === "private",
    privateEndpoint: gke.privateEndpoint === true,
    controlPlaneRange: controlPlane && formatCidr(controlPlane),
    authorizedNetworks: listed.length > 0 || gke.privateEndpoint ? listed : undefined,
    labels: cluster.cloudLabels,
    pools: gke.autopilot ? [] : poolsOf(cluster, zones, maxPods, ownRanges),
  };
}

const firstRangeOf = ({ podSpace }: InstanceGroup): string => podSpace?.subnets[0] ?? PODS;

const poolsOf = reused(
  (
    { groups }: Cluster,
    zones: readonly string[],
    maxPods: number | undefined,
    ownRanges: ReadonlyMap<string, RangeUse>,
  ): NodePool[] =>
    groups.map((group) => {
      const { name, machineType, minSize: min, maxSize: max, spot, volumeSize, labels, taints } = group;
      const count = Math.max(1, group.zones.length);
      return {
        name,
        machineType,
        min,
        max,
        perZone: Math.ceil(min / count),
        autoscales: min !== max || min % count !== 0,
        zones: group.zones.toSorted().join() === zones.toSorted().join() ? undefined : group.zones,
        maxPods: group.maxPods === maxPods ? undefined : group.maxPods,
        podRange: ownRanges.get(firstRangeOf(group)),
        spot: spot || undefined,
        accelerator: acceleratorOf(machineType),
        diskSize: volumeSize,
        labels: tidy(labels),
        taints,
      };
    }),
);

function networkOf(cluster: Cluster, { gke }: Design): GoogleNetwork {
  const name = gkeName(cluster);
  const { id } = cluster.network;
  const length = Math.min(gke.natAddresses ?? 0, MOST_NAT_ADDRESSES);
  const addresses = Array.from({ length }, (_, index) => `${name}-nat-${index + 1}`);
  return {
    name: id ?? (gke.networkName || name),
    existing: id !== undefined,
    project: gke.hostProject || undefined,
    region: cluster.region ?? "",
    subnets: [
      ...rangesOf(cluster, "nodes").map((each) => ({
        ...googleSubnet(cluster, each),
        dualStack: gke.dualStack,
      })),
      ...rangesOf(cluster, "proxy").map((each) => ({ ...googleSubnet(cluster, each), proxyOnly: true })),
    ],
    nat: cluster.traits.regionalGateway && { name: `${name}-nat`, router: `${name}-router`, addresses },
  };
}

/** One document for each thing that can change apart from the others. */
export function documentsOf({ name, pools, network, subnet, pods, services, ...rest }: GkeCluster): Data[] {
  const { nat, subnets } = network;
  const ranges = subnets.map(({ range, secondary }) =>
    [range, ...secondary.map((each) => each.range)].join(),
  );
  return [
    tidyDocument("Cluster", name, {
      ...rest,
      network: network.existing ? undefined : network.name,
      hostProject: network.project,
      subnets: [subnet.name, pods.name, services?.name, ...ranges].filter(Boolean),
    }),
    ...(nat ? [tidyDocument("CloudNat", nat.name, { addresses: nat.addresses.length })] : []),
    ...poolDocuments({ pools, maxPods: rest.maxPods }),
  ];
}

const poolDocuments = reused(({ pools, maxPods }: Pick<GkeCluster, "pools" | "maxPods">): Data[] =>
  pools.map(({ name, podRange, perZone, autoscales, ...pool }) =>
    tidyDocument("NodePool", name, { ...pool, maxPods: pool.maxPods ?? maxPods, podRange: podRange?.name }),
  ),
);
