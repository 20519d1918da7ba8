import { baselineOf } from "../changes/baseline.ts";
import type { Plan } from "../plan.ts";
import { clusterSpecOf, textAt } from "../spec/documents.ts";
import { featureFlagsFor } from "../spec/feature-flags.ts";
import { fileStem } from "../text/file-names.ts";
import { quote } from "../text/shell-quote.ts";

export interface NextStep {
  readonly command: string;
  readonly purpose: string;
}

/** The commands that take the downloaded manifest to a running cluster, or to the one that already runs. */
export function nextSteps(plan: Plan, fileName = `${fileStem(plan.cluster.name)}.yaml`): NextStep[] {
  const name = `--name=${quote(plan.cluster.name)}`;
  const features = featureFlagsFor(plan).join(",");
  const environment = `export KOPS_STATE_STORE=${quote(stateStoreOf(plan))}`;
  const setUp = features ? `${environment} KOPS_FEATURE_FLAGS=${quote(features)}` : environment;
  const update = `kops update cluster ${name} --yes --admin`;
  const validate = {
    command: `kops validate cluster ${name} --wait=15m`,
    purpose: "Wait until every node is ready.",
  };
  // kOps refuses to create a cluster that its state store has.
  if (baselineOf(plan.design)) {
    return [
      { command: setUp, purpose: "Tell kOps where the cluster's state is kept." },
      {
        command: `kops replace -f ${quote(fileName)} --force`,
        purpose:
          "Store the manifest. --force adds new groups. One that you removed needs kops delete instancegroup.",
      },
      { command: update, purpose: "Apply it. Without --yes, it only shows what it would do." },
      {
        command: `kops rolling-update cluster ${name} --yes`,
        purpose: "Replace the machines that the change affects.",
      },
      validate,
    ];
  }
  return [
    { command: setUp, purpose: "Tell kOps where to keep the cluster's state. The bucket must exist." },
    createStep(plan, fileName),
    {
      command: update,
      purpose: "Build the cluster and point kubectl at it. Without --yes, it only shows what it would do.",
    },
    validate,
  ];
}

function createStep(plan: Plan, fileName: string): NextStep {
  const create = `kops create -f ${quote(fileName)}`;
  const addKey = `kops create sshpublickey ${quote(plan.cluster.name)} -i ~/.ssh/id_ed25519.pub`;
  return lacksSshKey(plan)
    ? {
        command: `${create} && ${addKey}`,
        purpose: "Store the manifest and your SSH key. Nothing is built yet.",
      }
    : { command: create, purpose: "Store the manifest. Nothing is built yet." };
}

function stateStoreOf({ design, documents }: Plan): string {
  const base = textAt(clusterSpecOf(documents), "configBase");
  return design.kops.stateStore || base?.replace(/(?<=[^/])\/[^/]+\/?$/, "") || "s3://your-state-store";
}

/** kOps insists on a key on these clouds, and a bastion is of no use without one. */
function lacksSshKey({ cluster: { cloud, sshPublicKey, sshKeyName, groups } }: Plan): boolean {
  if (sshPublicKey) return false;
  if (cloud === "azure" || cloud === "openstack") return true;
  return !sshKeyName && (cloud === "digitalocean" || groups.some(({ role }) => role === "Bastion"));
}
