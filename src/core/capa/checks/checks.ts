import { importOf } from "../../design/import-of.ts";
import type { Check, Facts } from "../../plan.ts";
import { error, type Problem, setField } from "../../problem.ts";
import { dataAt, nameOf, textAt } from "../../spec/documents.ts";
import { kubernetesMinor } from "../../version.ts";
import { locateParts } from "../documents/locate.ts";
import { usualAmiType } from "../documents/machines.ts";
import { networkOwner } from "../documents/parts.ts";
import type { Model } from "../model/model.ts";
import { checkAccessLists, checkLoadBalancer, checkSshKey } from "./access.ts";
import { checkCloudProvider } from "./cloud-provider.ts";
import { checkEksIpv6, checkPodRange, checkPodZones, checkTwoZones } from "./eks.ts";
import { findingsFor } from "./findings.ts";
import { checkImages, checkProvider, checkWorkers } from "./machines.ts";
import {
  checkDefaultSubnets,
  checkEdgeZones,
  checkListedRanges,
  checkManagedSubnets,
  checkOldRelease,
} from "./managed.ts";
import { checkNames, checkPartNames, checkRegion, checkTags, checkVersion } from "./names.ts";
import { checkReferences } from "./references.ts";
import { checkTraps } from "./traps.ts";
import { checkExistingFacts, checkPublicEntrances, checkUnmanagedSubnets } from "./unmanaged.ts";
import { checkClusterNetwork, checkWebhookRules } from "./webhooks.ts";

const LAST_AL2_MINOR = 32;

const MODEL_CHECKS: readonly ((model: Model) => Problem[])[] = [
  checkNames,
  checkVersion,
  checkRegion,
  checkPartNames,
  checkManagedSubnets,
  checkOldRelease,
  checkEdgeZones,
  checkDefaultSubnets,
  checkUnmanagedSubnets,
  checkExistingFacts,
  checkPublicEntrances,
  checkTwoZones,
  checkPodRange,
  checkPodZones,
  checkEksIpv6,
  checkWorkers,
  checkImages,
  checkProvider,
  checkLoadBalancer,
  checkTags,
  checkAccessLists,
  checkSshKey,
];

/** What CAPA refuses or gets wrong, whatever ranges the splitter goes on to choose. */
export function checkModel(model: Model): Problem[] {
  return MODEL_CHECKS.flatMap((check) => check(model));
}

/** The rules that only an imported manifest can break. */
function checkImported({ design, cluster, documents }: Facts): Problem[] {
  if (!importOf(design)) return [];
  const parts = locateParts(documents);
  const findings = findingsFor(design);
  const owner = networkOwner(parts);
  if (owner) checkWebhookRules(owner, findings);
  if (parts.cluster) checkClusterNetwork(parts.cluster, cluster, findings);
  checkReferences(parts, findings);
  checkCloudProvider(parts, cluster, findings);
  checkTraps(parts, cluster, findings);
  return [...findings.problems, ...checkListedRanges(cluster, owner)];
}

function checkAmiTypes({ design, cluster, documents }: Facts): Problem[] {
  if (!(Number(kubernetesMinor(cluster.kubernetesVersion)) > LAST_AL2_MINOR)) return [];
  const pools = documents.filter(
    (pool) =>
      pool.kind === "AWSManagedMachinePool" &&
      (textAt(pool, "spec", "amiType") ?? "AL2_").startsWith("AL2_") &&
      !dataAt(pool, "spec", "awsLaunchTemplate", "ami"),
  );
  const [first] = pools;
  const code = "eks-ami-type-ended";
  const cause = `uses Amazon Linux 2, CAPA's default, which ends at Kubernetes 1.${LAST_AL2_MINOR}.`;
  const label = "Use Amazon Linux 2023";
  if (first && design.capa.amiFamily === "AL2") {
    const path = ["capa", "amiFamily"];
    return [error(code, path, `${nameOf(first)} ${cause}`, setField(label, path, undefined))];
  }
  const findings = findingsFor(design);
  for (const pool of pools) {
    findings.add(pool, code, `it ${cause}`, [
      label,
      ["amiType", usualAmiType(cluster, textAt(pool, "spec", "instanceType"))],
    ]);
  }
  return findings.problems;
}

export const CAPA_CHECKS: readonly Check[] = [checkImported, checkAmiTypes];
