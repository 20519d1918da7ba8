import { IAM_SUFFIX } from "../capa/defaults.ts";
import { customAmi, versionOf } from "../capa/documents/machines.ts";
import type { Plan } from "../plan.ts";
import { fileStem } from "../text/file-names.ts";
import { quote } from "../text/shell-quote.ts";
import type { NextStep } from "./kops-steps.ts";

const IAM_CONFIGURATION = `{apiVersion: bootstrap.aws.infrastructure.cluster.x-k8s.io/v1beta1, kind: AWSIAMConfiguration, spec: {eks: {managedMachinePool: {disable: false}}}}`;

/** The prerequisites, and then the commands that take the downloaded manifest to a running cluster. */
export function capaNextSteps(plan: Plan, fileName = `${fileStem(plan.cluster.name)}.yaml`): NextStep[] {
  const { cluster, design } = plan;
  const namespace = design.capa.namespace ? ` --namespace ${quote(design.capa.namespace)}` : "";
  const kubeconfig = quote(`${fileStem(cluster.name)}.kubeconfig`);
  return [
    iamStep(plan),
    managementStep(plan),
    ...imageStep(plan),
    ...(namespace && design.capa.namespace !== "default"
      ? [
          {
            command: `kubectl create namespace ${quote(design.capa.namespace ?? "")}`,
            purpose: "Make the namespace, unless it exists.",
          },
        ]
      : []),
    {
      command: `kubectl apply -f ${quote(fileName)}`,
      purpose: "Apply the manifest to the management cluster. CAPA starts to build.",
    },
    {
      command: `clusterctl get kubeconfig ${quote(cluster.name)}${namespace} > ${kubeconfig}`,
      purpose: "Fetch the new cluster's credentials once its control plane is up.",
    },
    ...(cluster.target === "eks" ? [] : [cloudControllerStep(kubeconfig)]),
    ...cniStep(plan, kubeconfig),
    {
      command: `clusterctl describe cluster ${quote(cluster.name)}${namespace}`,
      purpose: "Watch until every machine is ready.",
    },
  ];
}

function iamStep({ cluster, documents }: Plan): NextStep {
  const create = "clusterawsadm bootstrap iam create-cloudformation-stack";
  if (!documents.some(({ kind }) => kind === "AWSManagedMachinePool")) {
    const first = cluster.target === "eks" ? "role eks-controlplane" : "instance profiles control-plane";
    return {
      command: create,
      purpose: `Once per account: create the ${first}.${IAM_SUFFIX} and nodes.${IAM_SUFFIX}.`,
    };
  }
  return {
    command: `echo ${quote(IAM_CONFIGURATION)} > iam.yaml && ${create} --config iam.yaml`,
    purpose:
      "Once per account: create the roles for EKS and its node groups. The second is not made by default.",
  };
}

function managementStep({ cluster, documents }: Plan): NextStep {
  const gates = [
    ...(documents.some(({ kind }) => kind === "MachinePool") ? ["EXP_MACHINE_POOL=true"] : []),
    ...(cluster.network.id && !cluster.network.tagSubnets ? ["TAG_UNMANAGED_NETWORK_RESOURCES=false"] : []),
  ];
  const settings = [`AWS_REGION=${quote(cluster.region ?? "")}`, ...gates].join(" ");
  return {
    command: `export ${settings} && export AWS_B64ENCODED_CREDENTIALS=$(clusterawsadm bootstrap credentials encode-as-profile) && clusterctl init --infrastructure aws`,
    purpose: `Once per management cluster: install CAPA${gates.length > 0 ? ", with the feature gates that this design needs" : ""}.`,
  };
}

function imageStep({ cluster, design }: Plan): NextStep[] {
  const usesPublicImage = cluster.groups.some(
    (group) => group.role !== "Bastion" && !customAmi(design, group),
  );
  if (cluster.target === "eks" || !usesPublicImage) return [];
  return [
    {
      command: `clusterawsadm ami list --kubernetes-version ${quote(versionOf(cluster))} --region ${quote(cluster.region ?? "")}`,
      purpose:
        "Check that there is a public image. They cover only three recent releases and some regions; otherwise set an image id.",
    },
  ];
}

function helmInstall(release: string, repository: string, kubeconfig: string, options: string): string {
  return `helm install ${release} ${release} --repo ${repository} --kubeconfig ${kubeconfig} ${options}`;
}

function cloudControllerStep(kubeconfig: string): NextStep {
  const options =
    "--namespace kube-system --set hostNetworking=true --set 'args={--v=2,--cloud-provider=aws,--configure-cloud-routes=false}'";
  return {
    command: helmInstall(
      "aws-cloud-controller-manager",
      "https://kubernetes.github.io/cloud-provider-aws",
      kubeconfig,
      options,
    ),
    purpose: "Install the AWS cloud controller manager. Until it runs, every node stays tainted.",
  };
}

/** The chart, its repository and its options, given the pod range. */
function chartOf({ cluster: { networking, network } }: Plan): [string, string, string] | undefined {
  const pods = network.pods?.text ?? "";
  const system = "--namespace kube-system";
  switch (networking.provider) {
    case "calico":
      return [
        "tigera-operator",
        "https://docs.tigera.io/calico/charts",
        "--namespace tigera-operator --create-namespace",
      ];
    case "cilium":
      return [
        "cilium",
        "https://helm.cilium.io",
        `${system} --set ${quote(`ipam.operator.clusterPoolIPv4PodCIDRList={${pods}}`)}`,
      ];
    case "flannel":
      return [
        "flannel",
        "https://flannel-io.github.io/flannel",
        `${system} --set ${quote(`podCidr=${pods}`)}`,
      ];
    case "amazonvpc":
      return ["aws-vpc-cni", "https://aws.github.io/eks-charts", system];
    default:
      return undefined;
  }
}

function cniStep(plan: Plan, kubeconfig: string): NextStep[] {
  const { target, networking } = plan.cluster;
  if (target === "eks" && networking.provider === "amazonvpc") return [];
  const chart = chartOf(plan);
  const name = networking.provider === "cni" ? "your CNI" : `the ${networking.provider} CNI`;
  const command = chart
    ? helmInstall(chart[0], chart[1], kubeconfig, chart[2])
    : `kubectl --kubeconfig ${kubeconfig} apply -f cni.yaml`;
  return [
    {
      command,
      purpose: `Install ${name}${chart ? "" : " from its own manifest"}. Until it runs, no node is ready.`,
    },
  ];
}
