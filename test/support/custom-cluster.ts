const LETTERS = ["a", "b", "c"];
const each = (line) => LETTERS.map(line).join("\n");

const group = (name, role, machineType, [minSize, maxSize], subnets, more = "") => `---
apiVersion: kops.k8s.io/v1alpha2
kind: InstanceGroup
metadata:
  name: ${name}
  labels:
    kops.k8s.io/cluster: shop.example.com
spec:
  role: ${role}
  image: ubuntu/images/hvm-ssd-gp3/ubuntu-noble-24.04-amd64-server-20260714
  machineType: ${machineType}
  minSize: ${minSize}
  maxSize: ${maxSize} # agreed with finance
  subnets: [${subnets.join(", ")}]
${more}`;

const subnets = (tier, type, third, step, prefix) =>
  each(
    (letter, index) => `    - name: ${tier}-2${letter}
      type: ${type}
      zone: eu-west-2${letter}
      cidr: 10.50.${third + step * index}.0/${prefix}`,
  );

const etcd = (name) => `    - name: ${name}
      etcdMembers:
${each((letter) => `        - { name: ${letter}, instanceGroup: cp-2${letter} }`)}`;

/** A manifest as people keep it in git: their own names, order and comments, and twenty node groups. */
export const CUSTOM_CLUSTER = [
  `# The shop's production cluster.
apiVersion: kops.k8s.io/v1alpha2
kind: Cluster
metadata:
  name: shop.example.com
spec:
  cloudProvider: aws
  kubernetesVersion: "1.34.2"   # see the upgrade calendar
  configBase: 's3://shop-state/shop.example.com'
  networkCIDR: 10.50.0.0/16
  nonMasqueradeCIDR: 100.64.0.0/10
  networking:
    calico:
      mtu: 8912
  api:
    loadBalancer:
      type: Public
      class: Network
      subnets:
${each((letter) => `        - name: edge-2${letter}`)}
  sshAccess:
    - 192.0.2.0/24 # office
  kubernetesApiAccess: [192.0.2.0/24]

  subnets:
    # Services
${subnets("app", "Private", 32, 32, 19)}
    # Databases
${subnets("data", "Private", 16, 4, 22)}
    # Load balancers
${subnets("edge", "Utility", 0, 1, 24)}

  etcdClusters:
${etcd("main")}
${etcd("events")}
  certManager:
    enabled: true
  additionalPolicies:
    node: |
      [{"Effect": "Allow", "Action": "s3:GetObject", "Resource": "arn:aws:s3:::shop/\${aws:userid}"}]
`,
  ...LETTERS.map((letter) => group(`cp-2${letter}`, "Master", "m6i.large", [1, 1], [`app-2${letter}`])),
  ...LETTERS.map((letter) =>
    group(
      `web-2${letter}`,
      "Node",
      "m6i.xlarge",
      [2, 10],
      [`app-2${letter}`],
      `  nodeLabels:\n    zone: eu-west-2${letter}\n`,
    ),
  ),
  ...Array.from({ length: 16 }, (_, index) =>
    group(
      `team-${index}`,
      "Node",
      "m6i.xlarge",
      [1, 3],
      LETTERS.map((letter) => `app-2${letter}`),
    ),
  ),
  group("gpu", "Node", "g5.xlarge", [0, 4], ["data-2c"], "  rootVolumeEncryption: true\n"),
  `---
apiVersion: kubescheduler.config.k8s.io/v1
kind: KubeSchedulerConfiguration
clientConnection:
  qps: 3.10
`,
].join("");
