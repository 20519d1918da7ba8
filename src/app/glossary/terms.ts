/** The page's help shows these, and docs/glossary.md is generated from them. */
export const TERMS = {
  AKS: "Azure Kubernetes Service is the offering in which Azure runs the control plane for you.",
  Autopilot: "In this mode of GKE, Google manages the nodes as well as the control plane.",
  bastion:
    "A bastion is a small machine that you reach over SSH, and from which you can reach the private nodes.",
  CIDR: "CIDR notation writes a range as its first address and a prefix length. A /16 has 65,536 addresses, and a /17 has half as many.",
  "Cluster API":
    "Cluster API lets one Kubernetes cluster create and manage others. CAPA is its provider for AWS.",
  CNI: "The CNI plug-in, or networking provider, gives each pod an address and carries its traffic. It is hard to change on a running cluster.",
  "control plane":
    "The control plane runs the Kubernetes API, the scheduler and etcd. Your pods run on the workers.",
  "custom networking":
    "With custom networking on AWS, pods take their addresses from other subnets than their nodes do.",
  design: "A design is the set of your answers about one cluster. Everything else is worked out from it.",
  egress: "Egress is a private subnet's way out to the internet, which is the target of its default route.",
  EKS: "Amazon Elastic Kubernetes Service is the offering in which AWS runs the control plane for you. Its command-line tool is eksctl.",
  ENIConfig:
    "An ENIConfig is a Kubernetes object that tells the Amazon VPC CNI which subnet a zone's pods use.",
  etcd: "etcd is the database that holds the cluster's state. Each control-plane node usually runs one member of it.",
  fleet: "A fleet is a set of designs that share one address plan, so that their ranges do not collide.",
  GKE: "Google Kubernetes Engine is the offering in which Google runs the control plane for you.",
  kOps: "kOps is a command-line tool that creates a cluster, including its control plane, on your own cloud machines.",
  kubelet: "The kubelet is the program on each node that starts its pods and limits their number.",
  manifest: "A manifest is a YAML file that describes a cluster to the tool that creates it.",
  "NAT gateway":
    "A NAT gateway lets machines without a public address call the internet. Nothing outside can call in through it.",
  neighbour:
    "A neighbour is a network that the cluster must reach, such as an office, so their ranges must not overlap.",
  node: "A node is a machine in the cluster. Nodes with the same settings form a node group, which GKE and AKS call a pool.",
  "non-masquerade range":
    "Traffic from a pod to this range keeps the pod's address. Traffic to anywhere else takes the node's address.",
  overlay:
    "An overlay gives pods addresses from a range outside the network, so they use up none of the subnets.",
  pin: "A pinned subnet keeps its range when the rest of the layout changes.",
  pod: "A pod is one or more containers that run together on a node and share one address.",
  "prefix delegation":
    "With prefix delegation, an AWS node takes pod addresses in blocks of 16, which lets it run more pods.",
  quorum:
    "A quorum is more than half of the etcd members. Without one the cluster accepts no changes. Three members survive one failure, and four do no better.",
  "secondary range":
    "A secondary range is an extra range on a Google Cloud subnet, from which GKE gives addresses to pods or services.",
  "service range":
    "The service range supplies the stable addresses of Kubernetes Services, which work only inside the cluster.",
  splitter:
    "A splitter is a rule for dividing the network into subnets. Choose with care, because an AWS subnet cannot be resized.",
  spot: "Spot machines are spare capacity that the cloud sells cheaply and can take back at short notice.",
  "state store":
    "The state store is the bucket in which kOps keeps the cluster's configuration and keys. Create it before the cluster.",
  subnet:
    "A subnet is a range of addresses in a network. A public subnet has a direct route to and from the internet, and a private one has none.",
  surge: "Surge is the number of extra nodes that run while old nodes are being replaced.",
  taint: "A taint keeps pods off a node unless they tolerate it. It reserves machines for one kind of work.",
  target: "A target is the tool or service that will create the cluster.",
  topology: "The topology says whether the nodes are in public or in private subnets.",
  "transit gateway": "A transit gateway is an AWS router that connects many networks to each other.",
  "utility subnet":
    "A utility subnet is the small public subnet that kOps puts beside each private one, for the NAT gateway and public load balancers.",
  VPC: "A virtual private cloud is your own network inside a cloud. Azure calls it a virtual network.",
  "VPC endpoint": "A VPC endpoint lets machines reach an AWS service without a route to the internet.",
  "warm target":
    "A warm target tells the Amazon VPC CNI how many spare addresses or interfaces a node keeps ready for new pods.",
  worker: "A worker is a node that runs your pods and no part of the control plane.",
  zone: "A zone is one or more data centres with their own power and network. The zones of a region rarely fail together.",
};

export type TermName = keyof typeof TERMS;
