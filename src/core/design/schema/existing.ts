import * as z from "zod/mini";
import { count, flag, labels, listOf, section, text, texts } from "./fields.ts";

const network = z.strictObject({
  id: z.string(),
  /** The primary block comes first. */
  cidrs: texts,
  ipv6Cidrs: texts,
  tags: labels,
});

const subnet = z.strictObject({
  id: z.string(),
  networkId: text,
  zone: text,
  cidr: text,
  ipv6Cidr: text,
  /** Further IPv6 blocks, which a subnet has only while one is being replaced. */
  otherIpv6Cidrs: z.optional(z.array(z.string())),
  availableAddresses: count,
  tags: labels,
});

const routeTable = z.strictObject({
  id: z.string(),
  networkId: text,
  main: flag,
  subnetIds: texts,
  /** `target` is `local` or the id of a gateway, instance or peering connection. */
  routes: listOf(z.strictObject({ destination: z.string(), target: z.string() })),
});

const existing = section({
  networks: listOf(network),
  subnets: listOf(subnet),
  routeTables: listOf(routeTable),
  internetGateways: listOf(z.strictObject({ id: z.string(), networkId: text })),
  natGateways: listOf(z.strictObject({ id: z.string(), networkId: text, subnetId: text })),
});

export type Existing = z.infer<typeof existing>;
export type ExistingSubnet = z.infer<typeof subnet>;

/** What the cloud account already has, pasted or typed. */
export const existingFields = { existing };
