import { bitsOf, type Family, formatAddress, parseAddress } from "./address.ts";

/** An aligned block of addresses. Only this module makes one, so its host bits are always clear. */
export type Cidr = Readonly<{ family: Family; first: bigint; last: bigint; prefix: number }> & {
  readonly brand: "Cidr";
};

/** What a text says: a block, or why it is none. With host bits set, `cidr` is the block that was meant. */
export type CidrReading =
  | { readonly cidr: Cidr; readonly hostBitsSet: boolean; readonly fault?: undefined }
  | { readonly cidr?: undefined; readonly hostBitsSet?: undefined; readonly fault: CidrFault };

export type CidrFault = "empty" | "no-prefix" | "bad-address" | "bad-prefix";

/** The block of this prefix length that holds the address. */
export function blockAt(family: Family, address: bigint, prefix: number): Cidr {
  const hostMask = (1n << BigInt(bitsOf(family) - prefix)) - 1n;
  return { family, first: address & ~hostMask, last: address | hostMask, prefix } as Cidr;
}

export function readCidr(text: string): CidrReading {
  const trimmed = text.trim();
  if (trimmed === "") return { fault: "empty" };
  const slash = trimmed.indexOf("/");
  const address = parseAddress(slash < 0 ? trimmed : trimmed.slice(0, slash));
  if (!address) return { fault: "bad-address" };
  if (slash < 0) return { fault: "no-prefix" };
  const digits = trimmed.slice(slash + 1);
  if (!/^\d{1,3}$/.test(digits) || Number(digits) > bitsOf(address.family)) return { fault: "bad-prefix" };
  const cidr = blockAt(address.family, address.value, Number(digits));
  return { cidr, hostBitsSet: cidr.first !== address.value };
}

/** The block that a text means, host bits cleared. `readCidr` also says what was wrong. */
export function parseCidr(text: string): Cidr | undefined {
  return readCidr(text).cidr;
}

/** For ranges written in the source. Never pass it a user's text. */
export function knownCidr(text: string): Cidr {
  const { cidr, hostBitsSet } = readCidr(text);
  if (!cidr || hostBitsSet) throw new Error(`${text} is not a CIDR block`);
  return cidr;
}

export function formatCidr({ family, first, prefix }: Cidr): string {
  return `${formatAddress(family, first)}/${prefix}`;
}

export function sizeOf({ first, last }: Cidr): bigint {
  return last - first + 1n;
}

export function sameCidr(a: Cidr, b: Cidr): boolean {
  return a.family === b.family && a.prefix === b.prefix && a.first === b.first;
}

export function contains(outer: Cidr, inner: Cidr): boolean {
  return outer.family === inner.family && outer.first <= inner.first && inner.last <= outer.last;
}

export function overlaps(a: Cidr, b: Cidr): boolean {
  return a.family === b.family && a.first <= b.last && b.first <= a.last;
}

/** Aligned blocks nest or are apart, so what two share is the smaller one. */
export function intersection(a: Cidr, b: Cidr): Cidr | undefined {
  if (!overlaps(a, b)) return undefined;
  return a.prefix >= b.prefix ? a : b;
}

/** Address order, IPv4 first, and a block before those inside it. */
export function compareCidrs(a: Cidr, b: Cidr): number {
  if (a.family !== b.family) return a.family - b.family;
  if (a.first !== b.first) return a.first < b.first ? -1 : 1;
  return a.prefix - b.prefix;
}

/** Piece number `index` of the block when it is cut at `prefix`, if there is such a piece. */
export function nthBlock(block: Cidr, prefix: number, index: number | bigint): Cidr | undefined {
  const bits = bitsOf(block.family);
  if (prefix < block.prefix || prefix > bits || index < 0) return undefined;
  const first = block.first + (BigInt(index) << BigInt(bits - prefix));
  return first > block.last ? undefined : blockAt(block.family, first, prefix);
}

/** The block of twice the size that holds this one. */
export function parentOf({ family, first, prefix }: Cidr): Cidr {
  return blockAt(family, first, Math.max(0, prefix - 1));
}

/** All 2^extraBits equal pieces, or none if they would be smaller than one address. */
export function split(block: Cidr, extraBits: number): Cidr[] {
  const { family, last } = block;
  const prefix = block.prefix + extraBits;
  if (!(extraBits >= 0 && prefix <= bitsOf(family))) return [];
  const size = sizeOf(block) >> BigInt(extraBits);
  const pieces: Cidr[] = [];
  for (let { first } = block; first <= last; first += size)
    pieces.push({ family, first, last: first + size - 1n, prefix } as Cidr);
  return pieces;
}

/** The fewest bits that can number `count` things. */
export function bitsFor(count: number): number {
  return count <= 1 ? 0 : (count - 1).toString(2).length;
}
