import { expect, test } from "vitest";
import { subnetLines, tokenise } from "./code-lines.ts";

test.each([
  ["  - cidr:", " 10.0.0.0/16", "range"],
  ["  - ", "::/0", "range"],
  ["  cidr_block =", ' "10.0.0.0/16"', "range"],
  ['    "Fn::Cidr":', " [", "plain"],
  ["  minSize:", " 2", "literal"],
  ["  name:", " a: b", "plain"],
  ["  ", "# a: b", "comment"],
])("%j is the key before %j, which is %s", (key, rest, kind) => {
  expect(tokenise(key + rest)).toEqual({ key, rest, kind });
});

test("a subnet owns its list item, and its mention in a group", () => {
  const lines = `spec:
  subnets:
  - cidr: 10.0.0.0/24
    name: a
  # a remark
  - name: "b" # the second
    zone: a
  topology:
    name: a
---
spec:
  subnets:
    - b
  zones:
    - a`.split("\n");
  const owners = subnetLines(lines, (value) => ({ a: "first", b: "second" })[value]);
  expect(Object.fromEntries(owners)).toEqual({
    2: "first",
    3: "first",
    5: "second",
    6: "second",
    12: "second",
  });
});

test.each([
  ["        cidr: 10.0.0.0/24", "first"],
  ['  address_prefixes = ["10.0.0.0/24"]', "first"],
  ['    "CidrBlock": "10.0.0.0/24",', "first"],
  ["  --range=10.0.0.0/24 \\", "first"],
  ["  cidr: 110.0.0.0/24", undefined],
  ["  cidr: 10.0.0.0/16", undefined],
])("outside a list, %j belongs to %s", (line, owner) => {
  expect(subnetLines([line], (value) => ({ "10.0.0.0/24": "first" })[value]).get(0)).toBe(owner);
});
