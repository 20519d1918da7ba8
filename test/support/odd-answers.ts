import fc from "fast-check";
import { choiceSchemas, type Schema } from "./schema-walk.ts";

const words = (text: string) => fc.constantFrom(...text.split(/\s+/));
const ODD = fc.oneof(
  words("__proto__ constructor toString length 0 -1 . , = * \ud800 a..b /"),
  fc.constantFrom("", " ", "x".repeat(300)),
);
const RANGES = words(`0.0.0.0/0 10.0.0.1/32 255.255.255.255/32 128.0.0.0/1 10.0.0.0/8 10.0.0.0/31 10.0.0.0/28
  10.0.0.7/16 172.20.0.0/16 172.20.64.0/18 100.64.0.0/10 ::/0 ::1/128 2001:db8::/56 2001:db8::/64
  ::ffff:10.0.0.0/104 /64#1 /64#ffffffffffffffffff /0#0 10.0.0.0/33 10.0.0.0`);
const NAMES =
  words(`us-east-1a us-east-1b utility-us-east-1a nodes-us-east-1a control-plane-us-east-1a bastions
  eu-west-1a us-east-1-bos-1a us-central1-a eastus-1 nova md-0 pool-0 vpc-0a1 subnet-0a subnet-1a nat-0 igw-0
  tgw-0 eipalloc-0 External`);
const SETTINGS =
  words(`amazonvpc calico cilium cilium-eni cilium-etcd kubenet gcp cni t3.nano m5.24xlarge 1.24.0
  v1.99 a=b:NoSchedule main Cluster AWSCluster spec metadata name spec.subnets spec.subnets[0].cidr
  spec.networking spec.subnets[999999].name spec.networking.subnets spec.etcdClusters[*].name spec.cloudLabels`);

/** Mostly texts that mean something in the field, since nonsense is refused before it reaches much code. */
function textFor(name: string) {
  const fitting = /cidr|destination|admin|ssh$/i.test(name)
    ? RANGES
    : /zone|id|subnet|name|egress|target|group|placement|use/i.test(name)
      ? NAMES
      : SETTINGS;
  return fc.oneof({ weight: 6, arbitrary: fitting }, { weight: 2, arbitrary: ODD }, RANGES, NAMES, SETTINGS);
}

function valueFor(schema: Schema, name: string): fc.Arbitrary<unknown> {
  const { type, anyOf, items, properties, required = [], additionalProperties: values } = schema;
  if (schema.enum) return fc.constantFrom(...schema.enum);
  if (anyOf) return fc.oneof(...anyOf.map((option) => valueFor(option, name)));
  if (Array.isArray(type)) return fc.oneof(...type.map((one) => valueFor({ type: one }, name)));
  if (items) return fc.array(valueFor(items, name), { maxLength: 4 });
  if (properties) {
    const fields = Object.entries(properties).map(([key, inner]) => [key, valueFor(inner, key)]);
    return fc.record(Object.fromEntries(fields), { requiredKeys: required, noNullPrototype: true });
  }
  if (values) {
    return fc
      .array(fc.tuple(textFor(name), valueFor(values, name)), { maxLength: 3 })
      .map(Object.fromEntries);
  }
  if (type === "string") return textFor(name);
  if (type === "boolean") return fc.boolean();
  if (type === "null") return fc.constant(null);
  if (type === "integer") return fc.constantFrom(0, 1, 2, 3, 255, 65_537, schema.maximum);
  if (type === "number") return fc.constantFrom(0, 0.5, 1, 1e308);
  return fc.oneof(textFor(name), fc.jsonValue({ maxDepth: 1 }));
}

export const places = Object.entries(choiceSchemas()).flatMap(([section, schema]) =>
  schema.properties
    ? Object.entries(schema.properties).map(([key, inner]) => ({ path: [section, key], schema: inner }))
    : Array(5).fill({ path: [section], schema }),
);
/** One place of a design, with any value that the schema takes there. */
export const change = fc.oneof(
  ...places.map(({ path, schema }) => valueFor(schema, path.at(-1)).map((value) => ({ path, value }))),
);
