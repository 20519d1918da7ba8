import { capaResourceNames } from "../capa/names.ts";
import type { Facts } from "../plan.ts";
import { kopsResourceNames } from "../resources/kops-names.ts";
import type { NamedResource } from "../resources/named.ts";

/** What the target's tool adds on top of the network. */
export function clusterResourceNames(facts: Facts): NamedResource[] {
  return facts.cluster.target === "kops" ? kopsResourceNames(facts.cluster) : capaResourceNames(facts);
}
