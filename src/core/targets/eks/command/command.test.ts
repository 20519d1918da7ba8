import { expect, test } from "vitest";
import { A, B, eksPlan } from "../../../../../test/support/eksctl-files.ts";
import { designOf } from "../../../../../test/support/imports.ts";
import { errorCodes } from "../../../../../test/support/problems.ts";
import { derivePlan } from "../../../derive.ts";
import { exportPlan } from "../../../io/export/formats.ts";
import { readInput } from "../../../io/import/read-input.ts";
import { applyEdits } from "../../../model/edit.ts";
import { eksNextSteps } from "../next-steps.ts";

const START = "eksctl create cluster --name=shop --region=eu-west-1";
const lineOf = (plan) => exportPlan(plan, "command").value.replaceAll(" \\\n ", "").trim();
const planOf = (text) => derivePlan(designOf(text));

test("a script's variables, short flags and lists make the ClusterConfig", () => {
  const { documents } = planOf(`export AWS_REGION=eu-west-1
    SIZE=3
    eksctl create cluster shop --zones \${AWS_REGION}b --zones=${A} -t m6i.large -N $SIZE -P \\
      --with-oidc --asg-access --tags "team=web,cost=12" --ssh-public-key ~/.ssh/id.pub`);
  expect(documents[0]).toMatchObject({
    metadata: { name: "shop", region: "eu-west-1", tags: { team: "web", cost: "12" } },
    availabilityZones: [B, A],
    iam: { withOIDC: true },
    managedNodeGroups: [
      {
        instanceType: "m6i.large",
        desiredCapacity: 3,
        privateNetworking: true,
        ssh: { allow: true },
        iam: { withAddonPolicies: { autoScaler: true } },
      },
    ],
  });
});

test("node groups that the script adds to the cluster are read with it", () => {
  const { cluster } = planOf(`${START} --without-nodegroup
    eksctl create nodegroup --cluster shop --region eu-west-1 --name web --nodes-min 1 --nodes-max 4
    eksctl create nodegroup --cluster mall --name other`);
  expect(cluster.groups).toMatchObject([{ name: "web", minSize: 1, maxSize: 4 }]);
});

test.each([
  "--without-nodegroup",
  "--enable-auto-mode",
  "--fargate",
  "--nodegroup-name=web --nodes=3 --nodes-max=6 --managed=false",
  "--tags=a=b,c --vpc-nat-mode=Disable --nodegroup-name=web --instance-types=m5.large,m6i.large --spot",
  "--nodegroup-name=web --node-private-networking --vpc-private-subnets=subnet-a,subnet-b",
])("%s comes back as it was", (flags) => {
  expect(lineOf(planOf(`${START} ${flags}`))).toBe(`${START} ${flags}`);
});

test.each([
  ["flag-unknown", "--node-typ m5.large"],
  ["flag-value", "--nodes many"],
  ["argument-extra", "mall"],
  ["variable-unset", "--version $VERSION"],
  ["eks-config-refused", "--enable-auto-mode --nodes 3"],
  ["eks-config-refused", `--node-zones ${A}`],
])("%s for %s", (code, flags) => {
  expect(errorCodes(readInput(`${START} ${flags}`))).toEqual([code]);
});

test("what the line leaves to eksctl is told, and a line that names a file asks for it", () => {
  expect(readInput("eksctl create cluster").problems.map(({ code }) => code)).toEqual([
    "eks-value-assumed",
    "eks-value-assumed",
  ]);
  expect(readInput("eksctl create cluster -f shop.yaml").problems[0].message).toMatch(/from shop\.yaml/);
});

test("a design gets the shortest line, or none where no line is equivalent", () => {
  const plan = eksPlan();
  const { value, problems } = exportPlan(plan, "command");
  expect(value).not.toMatch(/^eksctl/m);
  expect(lineOf(derivePlan(applyEdits(plan.design, problems[0].fix.edits)))).toBe(
    `${START} --version=1.36 --zones=${A},${B} --nodegroup-name=nodes --node-private-networking`,
  );
  const own = eksPlan({ nodes: { singleGroup: true }, layout: { splitter: "right-sized" } });
  expect(exportPlan(own, "command").problems[0].message).toMatch(/subnets of your own/);
});

test("with pod subnets, the steps make the network, fill in its id, and add nodes after the ENIConfigs", () => {
  const commands = eksNextSteps(eksPlan({ eksctl: { secondaryCidr: "100.64.0.0/16" } })).map(
    ({ command }) => command,
  );
  expect(commands).toEqual([
    expect.stringMatching(/^aws cloudformation deploy/),
    expect.stringMatching(/OutputKey=='VpcId'.* shop\.yaml > shop\.ready\.yaml$/),
    "eksctl create cluster -f shop.ready.yaml --without-nodegroup",
    expect.stringContaining(`shop-pods-${A}`),
    expect.stringContaining(`shop-pods-${B}`),
    "eksctl create nodegroup -f shop.ready.yaml",
  ]);
  expect(eksNextSteps(eksPlan()).map(({ command }) => command)).toEqual([
    "eksctl create cluster -f shop.yaml",
  ]);
});

test("a node group that the caller took out of the plan's document is not written", () => {
  const plan = planOf(`${START} --nodegroup-name=web`);
  expect(lineOf(plan)).toContain("--nodegroup-name=web");
  plan.documents[0].managedNodeGroups = [];
  expect(lineOf(plan)).toBe(`${START} --without-nodegroup`);
});

test("a subnet that the caller changed in the plan's document is written as it now is", () => {
  const plan = planOf(`${START} --node-private-networking --vpc-private-subnets=subnet-a,subnet-b`);
  expect(lineOf(plan)).toContain("subnet-a,subnet-b");
  Object.values(plan.documents[0].vpc.subnets.private)[0].id = "subnet-c";
  expect(lineOf(plan)).toContain("subnet-c,subnet-b");
});
