import { expect, test } from "vitest";
import { knownCidr } from "./cidr.ts";
import { formatIpv6Index, parseIpv6Index, resolveIpv6 } from "./ipv6-index.ts";

const block = knownCidr("2001:db8:12:3400::/56");

test("B17: an index is hexadecimal, and means the same as its range", () => {
  expect(resolveIpv6("/64#1", block)).toEqual(knownCidr("2001:db8:12:3401::/64"));
  expect(resolveIpv6("/64#a", block)).toEqual(knownCidr("2001:db8:12:340a::/64"));
  expect(resolveIpv6("2001:db8:12:340a::/64", undefined)).toEqual(resolveIpv6("/64#a", block));
  expect(parseIpv6Index("/64#10")).toEqual({ prefix: 64, index: 16n });
  expect(formatIpv6Index(10)).toBe("/64#a");
});

test.each(["/64#A", "/64#100", "/48#0", "/129#0", "/64#", "10.0.0.0/24", ""])(
  "%j has no range in a /56",
  (text) => {
    expect(resolveIpv6(text, block)).toBeUndefined();
  },
);

test("an index has no range until the block is known", () => {
  expect(resolveIpv6("/64#1", undefined)).toBeUndefined();
});
