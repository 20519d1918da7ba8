import type { Networking } from "../cluster.ts";
import type { Design } from "../design/design.ts";
import { PROVIDERS } from "./providers.ts";
import { checkProviderChoice, checkProviderFit } from "./refusals/providers.ts";
import { resolveSettings } from "./settings.ts";

export interface ProviderChoice {
  readonly id: string;
  readonly label: string;
  readonly podAddresses: Networking["podAddresses"];
  /** Why it cannot be used with the other answers. */
  readonly conflict?: string;
}

const LABELS: Readonly<Record<string, string>> = {
  cilium: "Cilium",
  calico: "Calico",
  amazonvpc: "Amazon VPC CNI",
  gce: "GCE alias IPs",
  "cilium-eni": "Cilium with ENIs",
  "cilium-etcd": "Cilium with its own etcd",
  flannel: "Flannel",
  "flannel-udp": "Flannel over UDP",
  kopeio: "Kopeio",
  canal: "Canal",
  weave: "Weave Net",
  external: "External routing",
  cni: "Your own CNI",
};

/** The networking providers of the design's release and cloud, the commonest first. */
export function providerChoices(design: Design): ProviderChoice[] {
  const settings = resolveSettings(design);
  const { cloud, release, minor } = settings;
  return Object.entries(PROVIDERS)
    .filter(
      ([, provider]) =>
        (provider.release ?? release.id) === release.id && (provider.cloud ?? cloud) === cloud,
    )
    .map(([id, { podsInSubnets }]) => {
      const chosen = {
        ...settings,
        provider: id,
        design: { ...design, network: { ...design.network, provider: id } },
      };
      const [conflict] = [
        ...checkProviderChoice(chosen),
        ...checkProviderFit(id, cloud, !!design.network.ipv6, minor),
      ];
      const podAddresses = podsInSubnets ? "subnets" : "node-blocks";
      return { id, label: LABELS[id] ?? id, podAddresses, conflict: conflict?.message };
    });
}
