import type { Address } from "../../net/address.ts";

/** `network` is fixed by the network's own prefix, `split` picks the subnet, and `host` picks an address in it. */
export type DigitRole = "network" | "split" | "host";

interface Digit {
  readonly text: string;
  readonly role: DigitRole;
  /** Its first bit, counted from 0 at the left. */
  readonly bit: number;
}

/** An IPv4 octet in binary, or an IPv6 group in hexadecimal. */
interface DigitGroup {
  readonly value: number;
  readonly digits: readonly Digit[];
}

/** A nibble that the split has any bit of counts as a split digit. */
export function digitGroups({ family, value }: Address, networkPrefix: number, prefix: number): DigitGroup[] {
  const [radix, bitsEach, perGroup] = family === 4 ? [2, 1, 8] : [16, 4, 4];
  const text = value.toString(radix).padStart(32, "0");
  const roleAt = (bit: number): DigitRole => {
    if (bit >= prefix) return "host";
    return bit + bitsEach <= networkPrefix || networkPrefix >= prefix ? "network" : "split";
  };
  return Array.from({ length: 32 / perGroup }, (_, group) => {
    const part = text.slice(group * perGroup, (group + 1) * perGroup);
    const digits = [...part].map((digit, index) => {
      const bit = (group * perGroup + index) * bitsEach;
      return { text: digit, role: roleAt(bit), bit };
    });
    return { value: Number.parseInt(part, radix), digits };
  });
}

export function flipBit(address: bigint, bit: number): bigint {
  return address ^ (1n << BigInt(31 - bit));
}
