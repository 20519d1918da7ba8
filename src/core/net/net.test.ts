import fc from "fast-check";
import { expect, test } from "vitest";
import {
  bitsFor,
  blockAt,
  contains,
  formatCidr,
  intersection,
  knownCidr,
  nthBlock,
  overlaps,
  parseCidr,
  readCidr,
  split,
} from "./cidr.ts";
import { freeSpace, isFree, takeBlock, totalSize } from "./free-space.ts";

// The model: a block is the list of its addresses, counted from the start of a 256-address network.
const families = [
  { name: "IPv4", network: knownCidr("10.9.8.0/24"), bits: 32 },
  { name: "IPv6", network: knownCidr("2001:db8::ff00/120"), bits: 128 },
];

for (const { name, network, bits } of families) {
  const blocks = fc.tuple(fc.nat(255), fc.nat(8)).map(([offset, hostBits]) => {
    const size = 2 ** hostBits;
    const start = offset - (offset % size);
    return {
      cidr: blockAt(network.family, network.first + BigInt(offset), bits - hostBits),
      addresses: Array.from({ length: size }, (_, index) => start + index),
    };
  });
  const addressesOf = (cidrs) =>
    cidrs.flatMap(({ first, last }) =>
      Array.from({ length: Number(last - first) + 1 }, (_, index) => Number(first - network.first) + index),
    );

  test(`${name} containment and overlap agree with lists of addresses`, () => {
    fc.assert(
      fc.property(blocks, blocks, (a, b) => {
        const common = b.addresses.filter((address) => a.addresses.includes(address));
        expect(contains(a.cidr, b.cidr)).toBe(common.length === b.addresses.length);
        expect(overlaps(a.cidr, b.cidr)).toBe(common.length > 0);
        expect(addressesOf([intersection(a.cidr, b.cidr)].filter(Boolean))).toEqual(common);
      }),
      { numRuns: 500 },
    );
  });

  test(`${name} pieces cover their block in order`, () => {
    fc.assert(
      fc.property(blocks, fc.nat(4), ({ cidr, addresses }, extraBits) => {
        const pieces = split(cidr, extraBits);
        const possible = 2 ** extraBits <= addresses.length;
        expect(pieces).toHaveLength(possible ? 2 ** extraBits : 0);
        expect(addressesOf(pieces)).toEqual(possible ? addresses : []);
      }),
    );
  });

  test(`${name} free space is what is not taken, and yields a block whenever one is free`, () => {
    fc.assert(
      fc.property(fc.array(blocks, { maxLength: 5 }), blocks, (taken, wanted) => {
        const used = new Set(taken.flatMap(({ addresses }) => addresses));
        const unused = addressesOf([network]).filter((address) => !used.has(address));
        const free = freeSpace(
          [network],
          taken.map(({ cidr }) => cidr),
        );
        expect(addressesOf(free)).toEqual(unused);
        expect(totalSize(free)).toBe(BigInt(unused.length));
        expect(isFree(free, wanted.cidr)).toBe(wanted.addresses.every((address) => !used.has(address)));

        const size = wanted.addresses.length;
        const fits = unused.some(
          (start, at) => start % size === 0 && unused[at + size - 1] === start + size - 1,
        );
        const taking = takeBlock(free, wanted.cidr.prefix);
        expect(taking !== undefined).toBe(fits);
        if (taking) expect(addressesOf([taking.block, ...taking.rest]).sort((a, b) => a - b)).toEqual(unused);
      }),
      { numRuns: 500 },
    );
  });

  test(`${name} text survives a round trip`, () => {
    fc.assert(
      fc.property(fc.bigInt(0n, 2n ** BigInt(bits) - 1n), fc.nat(bits), (address, prefix) => {
        const cidr = blockAt(network.family, address, prefix);
        expect(parseCidr(formatCidr(cidr))).toEqual(cidr);
      }),
    );
  });
}

test.each([
  ["", "empty"],
  ["10.0.0.0", "no-prefix"],
  ["10.0.0/16", "bad-address"],
  ["010.0.0.0/16", "bad-address"],
  ["10.0.0.256/24", "bad-address"],
  ["fe80::1%eth0/64", "bad-address"],
  ["10.0.0.0/33", "bad-prefix"],
  ["10.0.0.0/", "bad-prefix"],
  ["::/129", "bad-prefix"],
])("%j is refused as %s", (text, fault) => {
  expect(readCidr(text)).toEqual({ fault });
});

test("host bits are noticed and cleared", () => {
  expect(readCidr(" 10.40.80.0/19 ")).toEqual({ cidr: knownCidr("10.40.64.0/19"), hostBitsSet: true });
});

test("the tightest gap is used first", () => {
  const free = freeSpace([knownCidr("10.0.0.0/24")], [knownCidr("10.0.0.128/26")]);
  expect(takeBlock(free, 27)?.block).toEqual(knownCidr("10.0.0.192/27"));
});

test("pieces are numbered within their block only", () => {
  expect(nthBlock(knownCidr("2001:db8::/56"), 64, 255)).toEqual(knownCidr("2001:db8:0:ff::/64"));
  expect(nthBlock(knownCidr("2001:db8::/56"), 64, 256)).toBeUndefined();
  expect([1, 2, 3, 4, 5, 8, 9].map(bitsFor)).toEqual([0, 1, 2, 2, 3, 3, 4]);
});
