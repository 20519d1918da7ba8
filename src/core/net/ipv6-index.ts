import { type Cidr, formatCidr, knownCidr, nthBlock, parseCidr } from "./cidr.ts";

/** Stands in for the block that AWS has yet to assign. */
export const UNKNOWN_IPV6_BLOCK = knownCidr("::/56");

/** Piece number `index` of the network's IPv6 block, cut at `prefix`. */
interface Ipv6Index {
  readonly prefix: number;
  readonly index: bigint;
}

/** Reads kOps's `/64#N`, where N is lower-case hexadecimal. */
export function parseIpv6Index(text: string): Ipv6Index | undefined {
  const [, prefix, index] = /^\/(\d{1,3})#([\da-f]{1,32})$/.exec(text.trim()) ?? [];
  return index && Number(prefix) <= 128 ? { prefix: Number(prefix), index: BigInt(`0x${index}`) } : undefined;
}

export function formatIpv6Index(index: number | bigint, prefix = 64): string {
  return `/${prefix}#${index.toString(16)}`;
}

/** The range that a subnet's `ipv6Cidr` means. An index has none while the network's block is unknown. */
export function resolveIpv6(text: string | undefined, block: Cidr | undefined): Cidr | undefined {
  if (text === undefined) return undefined;
  const indexed = parseIpv6Index(text);
  const range = indexed ? block && nthBlock(block, indexed.prefix, indexed.index) : parseCidr(text);
  return range?.family === 6 ? range : undefined;
}

/** The range where it can be resolved, and otherwise the text as it was written. */
export function ipv6Text(text: string | undefined, block: Cidr | undefined): string | undefined {
  const range = resolveIpv6(text, block);
  return range ? formatCidr(range) : text;
}
