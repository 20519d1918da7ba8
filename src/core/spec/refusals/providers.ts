import { CLOUDS } from "../../clouds/clouds.ts";
import { own } from "../../data.ts";
import type { CloudId } from "../../design/schema/answers.ts";
import { error, type Problem, setField } from "../../problem.ts";
import { listOf } from "../../words.ts";
import { dataAt } from "../documents.ts";
import { usesIpAliases } from "../gce-ranges.ts";
import { PROVIDERS, providersIn } from "../providers.ts";
import type { Settings } from "../settings.ts";
import { type Subject, setSpecField } from "./subject.ts";

const PROVIDER = ["network", "provider"];
/** Cilium runs on every cloud, topology and address family, in both releases. */
const USE_CILIUM = setField("Use Cilium", PROVIDER, "cilium");

const refuse = (code: string, message: string): Problem[] => [error(code, PROVIDER, message, USE_CILIUM)];

/** Whether `--networking` takes the answer. */
export function checkProviderChoice({ design, provider, release, topology }: Settings): Problem[] {
  const known = own(PROVIDERS, provider);
  if (!known || (known.release ?? release.id) !== release.id) {
    return refuse("provider-unknown", `kOps ${release.id} has no networking provider called ${provider}.`);
  }
  if (design.network.provider === "gcp" && release.id === "1.24") {
    return [
      error(
        "provider-unknown",
        PROVIDER,
        "kOps 1.24 calls this provider gce.",
        setField("Use gce", PROVIDER, "gce"),
      ),
    ];
  }
  if (provider !== "kubenet" || topology === "public") return [];
  const message =
    "kubenet writes its routes into one route table, and a private topology has one for each zone.";
  return refuse("provider-needs-public", message);
}

/** Whether a provider can work on this cloud, address family and version. */
export function checkProviderFit(
  provider: string,
  cloud: CloudId | undefined,
  ipv6: boolean,
  minor: number,
): Problem[] {
  const known = own(PROVIDERS, provider);
  if (known?.cloud && known.cloud !== cloud) {
    return refuse("provider-wrong-cloud", `${provider} works only on ${CLOUDS[known.cloud].label}.`);
  }
  if (known && ipv6 && !known.ipv6)
    return refuse("provider-lacks-ipv6", `${provider} cannot give pods IPv6 addresses.`);
  return provider === "weave" && minor >= 23
    ? refuse("provider-retired", "weave works only up to Kubernetes 1.22.")
    : [];
}

export function checkProvider({ cluster, spec, design, release, minor, imported }: Subject): Problem[] {
  const { cloud, network, subnets } = cluster;
  const { provider } = cluster.networking;
  const all = providersIn(spec);
  const known = own(PROVIDERS, provider);
  if (all.length > 1) {
    return [
      error(
        "provider-several",
        PROVIDER,
        `A cluster has one networking provider, but this one has ${listOf(all)}.`,
      ),
    ];
  }
  // An answer like this has been reported already. 1.24 takes Cilium's ENI mode in a manifest.
  if (imported && (!known || ((known.release ?? release.id) !== release.id && !known.podsInSubnets))) {
    return refuse("provider-retired", `kOps ${release.id} cannot run ${provider}.`);
  }
  const keepsProxy = dataAt(spec, "kubeProxy")?.enabled !== false;
  if (
    keepsProxy &&
    (provider === "kube-router" || dataAt(spec, "networking", "cilium")?.enableNodePort === true)
  ) {
    const message = `${provider} takes the place of kube-proxy here, so kubeProxy.enabled must be false.`;
    const fix = setSpecField(design, "Turn kube-proxy off", "kubeProxy.enabled", false);
    return [error("kube-proxy-conflict", PROVIDER, message, fix)];
  }
  if (cloud && usesIpAliases({ cloud, provider }) && subnets.length > 1) {
    return refuse(
      "provider-needs-one-subnet",
      `${provider} uses alias ranges of one subnet, but there are ${subnets.length}.`,
    );
  }
  return checkProviderFit(provider, cloud, network.ipv6, minor);
}
