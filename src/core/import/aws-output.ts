import type { Data } from "../data.ts";
import type { Existing } from "../design/schema/existing.ts";
import { type Problem, type Result, warning } from "../problem.ts";
import { textAt } from "../spec/documents.ts";
import { at, mappingsAt, textOf } from "../spec/imported/parts.ts";
import { refusal } from "../text/limits.ts";
import { count } from "./kops-fields.ts";
import { mergeExisting, type NetworkFacts } from "./network-facts.ts";

/** One `aws ec2 describe-…` command. `read` gives nothing for a thing that is gone. */
type Listing = {
  [Kind in keyof Existing]: {
    readonly kind: Kind;
    /** What AWS calls one of them. Its list adds an `s`, and its id `Id`. */
    readonly noun: string;
    read(item: Data, id: string): Existing[Kind][number] | undefined;
  };
}[keyof Existing];

const isGone = (state: unknown): boolean => /^(disassociat|delet|detach|fail|blackhole)/.test(textOf(state));

function tagsOf(item: Data): Record<string, string> {
  return Object.fromEntries(mappingsAt(item, "Tags").map(({ Key, Value }) => [textOf(Key), textOf(Value)]));
}

function blocksOf(item: Data, field: "CidrBlock" | "Ipv6CidrBlock"): string[] {
  return mappingsAt(item, `${field}AssociationSet`)
    .filter((association) => !isGone(at(association, `${field}State.State`)))
    .flatMap((association) => textAt(association[field]) ?? []);
}

function routeOf(route: Data): { destination: string; target: string }[] {
  const destination = textAt(
    route.DestinationCidrBlock ?? route.DestinationIpv6CidrBlock ?? route.DestinationPrefixListId,
  );
  // A route to an instance names its owner and its interface too.
  const [, target] =
    Object.entries(route).find(([key]) => /(Gateway|Instance|Connection)Id$|NetworkArn$/.test(key)) ?? [];
  const through = textAt(target ?? route.NetworkInterfaceId);
  return destination && through && !isGone(route.State) ? [{ destination, target: through }] : [];
}

const LISTINGS: readonly Listing[] = [
  {
    kind: "networks",
    noun: "Vpc",
    read: (vpc, id) => ({
      id,
      cidrs: [...new Set([textOf(vpc.CidrBlock), ...blocksOf(vpc, "CidrBlock")])].filter(Boolean),
      ipv6Cidrs: blocksOf(vpc, "Ipv6CidrBlock"),
      tags: tagsOf(vpc),
    }),
  },
  {
    kind: "subnets",
    noun: "Subnet",
    read(subnet, id) {
      const [ipv6Cidr, ...others] = blocksOf(subnet, "Ipv6CidrBlock");
      return {
        id,
        networkId: textAt(subnet.VpcId),
        zone: textAt(subnet.AvailabilityZone),
        cidr: textAt(subnet.CidrBlock),
        ipv6Cidr,
        otherIpv6Cidrs: others.length > 0 ? others : undefined,
        availableAddresses: count(subnet.AvailableIpAddressCount) as number | undefined,
        tags: tagsOf(subnet),
      };
    },
  },
  {
    kind: "routeTables",
    noun: "RouteTable",
    read(table, id) {
      const associations = mappingsAt(table, "Associations").filter(
        (each) => !isGone(at(each, "AssociationState.State")),
      );
      return {
        id,
        networkId: textAt(table.VpcId),
        main: associations.some(({ Main }) => Main === true),
        subnetIds: associations.flatMap(({ SubnetId }) => textAt(SubnetId) ?? []),
        routes: mappingsAt(table, "Routes").flatMap(routeOf),
      };
    },
  },
  {
    kind: "internetGateways",
    noun: "InternetGateway",
    read: (gateway, id) => ({
      id,
      networkId: textAt(mappingsAt(gateway, "Attachments").find(({ State }) => !isGone(State))?.VpcId),
    }),
  },
  {
    kind: "natGateways",
    noun: "NatGateway",
    read: ({ State, VpcId, SubnetId }, id) =>
      isGone(State) ? undefined : { id, networkId: textAt(VpcId), subnetId: textAt(SubnetId) },
  },
];

/** `--query 'Subnets[]'` prints the items without their list. A NAT gateway names its subnet and VPC too. */
function wrapped(document: Data): Data {
  const listing = LISTINGS.findLast(({ noun }) => typeof document[`${noun}Id`] === "string");
  return listing ? { [`${listing.noun}s`]: [document] } : document;
}

export function isAwsOutput(document: Data): boolean {
  return LISTINGS.some(({ noun }) => `${noun}s` in wrapped(document));
}

export function readAwsOutput(document: Data): Result<NetworkFacts> {
  const output = wrapped(document);
  let existing: Partial<Existing> = {};
  for (const { kind, noun, read } of LISTINGS.filter((listing) => `${listing.noun}s` in output)) {
    const list = output[`${noun}s`];
    const items = mappingsAt(output, `${noun}s`);
    if (!Array.isArray(list) || items.length < list.length) {
      return refusal("aws-output-invalid", `"${noun}s" must be a list of objects, as the AWS CLI prints it.`);
    }
    const nameless = items.findIndex((item) => !textAt(item[`${noun}Id`]));
    if (nameless >= 0) {
      const message = `Item ${nameless + 1} of "${noun}s" has no ${noun}Id. Run the command without --query.`;
      return refusal("aws-output-invalid", message);
    }
    existing = mergeExisting(existing, {
      [kind]: items.flatMap((item) => read(item, textOf(item[`${noun}Id`])) ?? []),
    });
  }
  return { value: { existing }, problems: output.NextToken ? [partial()] : [] };
}

function partial(): Problem {
  const message =
    "This is only one page of AWS's answer (it has a NextToken). Run the command without --max-items.";
  return warning("aws-output-partial", ["existing"], message);
}
