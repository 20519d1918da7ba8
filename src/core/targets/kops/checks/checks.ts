import { dataAt } from "../../../base/documents.ts";
import { kubernetesMinor } from "../../../base/kubernetes-version.ts";
import { type Problem, withoutRepeats } from "../../../base/problem.ts";
import { reused } from "../../../base/reuse.ts";
import type { Facts } from "../../../model/plan.ts";
import { cloudProfile } from "../clouds/clouds.ts";
import { openManifest } from "../manifest.ts";
import { resolveSettings } from "../settings.ts";
import { checkAddons } from "./addons.ts";
import { checkCloudLabels } from "./cloud-labels.ts";
import {
  checkApiClass,
  checkApiSubnets,
  checkBalancerSubnets,
  checkBastion,
  checkDns,
  checkPrefixLists,
} from "./endpoints.ts";
import { checkEtcd } from "./etcd.ts";
import { checkExistingNetwork } from "./existing.ts";
import {
  checkCertManager,
  checkFieldChoices,
  checkFieldPaths,
  checkNodePortAccess,
  checkRangeCopies,
  checkRetiredFields,
} from "./fields.ts";
import {
  checkGroupNames,
  checkGroupRoles,
  checkGroupSizes,
  checkGroupSubnets,
  checkNames,
  checkRoster,
  checkSubnetTypes,
} from "./groups.ts";
import { checkChannel, checkCloudAccount, checkName } from "./identity.ts";
import { checkMachines } from "./machines.ts";
import { checkNetworkRange, checkSubnets, checkZoneNames } from "./network.ts";
import { checkKubenetRoutes, checkProvider } from "./providers.ts";
import { checkRequirements } from "./requirements.ts";
import { checkDiscoveryStore, checkStateStore } from "./stores.ts";
import type { Subject } from "./subject.ts";
import { checkVersion } from "./version.ts";

type Rule = (subject: Subject) => readonly Problem[];

const GROUP_RULES: readonly Rule[] = [
  checkRoster,
  checkGroupNames,
  checkGroupRoles,
  checkGroupSizes,
  checkGroupSubnets,
  checkSubnetTypes,
  checkMachines,
];

const RULES: readonly Rule[] = [
  checkName,
  checkCloudAccount,
  checkZoneNames,
  checkVersion,
  checkStateStore,
  checkDiscoveryStore,
  checkProvider,
  checkKubenetRoutes,
  checkNetworkRange,
  checkSubnets,
  checkExistingNetwork,
  checkDns,
  checkApiClass,
  checkApiSubnets,
  checkBastion,
  checkPrefixLists,
  reused((subject: Subject) => GROUP_RULES.flatMap((rule) => rule(subject))),
  checkNames,
  checkEtcd,
  checkChannel,
  checkCloudLabels,
  checkFieldPaths,
  checkFieldChoices,
  checkRetiredFields,
  checkCertManager,
  checkAddons,
  checkRequirements,
  checkBalancerSubnets,
  checkRangeCopies,
  checkNodePortAccess,
];

/** What kOps refuses in a finished manifest, whether it was built here or imported. */
export function checkKopsManifest(facts: Facts): Problem[] {
  const { design, cluster, documents } = facts;
  const { release, imported } = resolveSettings(design);
  const manifest = openManifest(documents);
  const minor = kubernetesMinor(cluster.kubernetesVersion) ?? release.newestMinor;
  const subject = {
    ...facts,
    imported,
    release,
    minor,
    manifest,
    profile: cluster.cloud && cloudProfile(cluster.cloud, release),
    spec: dataAt(manifest.cluster, "spec") ?? {},
  };
  return withoutRepeats(RULES.flatMap((rule) => rule(subject)));
}
