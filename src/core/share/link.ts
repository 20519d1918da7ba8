import { deflateSync, Inflate, strFromU8, strToU8 } from "fflate";
import type { Design } from "../design/design.ts";
import { newerFormat, restoreDesign } from "../design/restore.ts";
import { compactDesign } from "../export/design.ts";
import { LIMITS, refusal } from "../import/limits.ts";
import { tooLarge } from "../import/text.ts";
import type { Result } from "../problem.ts";

const LINK_FORMAT = 1;
/** Deflate grows at most a thousandfold, so one slice adds at most about 4 MB. */
const SLICE_BYTES = 4096;

/** `FORMAT.LENGTH.DATA`, safe in a URL fragment. The length shows when a link has been cut off. */
export function encodeLink(design: Design): string {
  const bytes = deflateSync(strToU8(JSON.stringify(compactDesign(design))), { level: 9 });
  const data = btoa(strFromU8(bytes, true)).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  return `${LINK_FORMAT}.${data.length}.${data}`;
}

export function decodeLink(payload: string): Result<Design> {
  if (payload.length > LIMITS.bytes) return tooLarge(LIMITS.bytes);
  // Mail programs wrap long links, and chat programs take in the punctuation after them.
  const [format = "", length = "", rest = ""] = payload.replace(/\s|%20|%0[AD]/gi, "").split(".");
  if (!/^\d{1,6}$/.test(format) || !/^\d{0,8}$/.test(length)) return damaged();
  if (Number(format) > LINK_FORMAT) return newerFormat("link", Number(format), LINK_FORMAT);
  const data = /^[\w-]*/.exec(rest)?.[0] ?? "";
  if (data === "" || data.length < Number(length)) {
    const message =
      "This link is cut off: its end is missing. Ask for it again, or for the design as a file.";
    return refusal("link-cut-off", message);
  }
  try {
    const base64 = data.slice(0, Number(length)).replaceAll("-", "+").replaceAll("_", "/");
    const json = inflate(strToU8(atob(base64), true));
    return json === undefined ? tooLarge(LIMITS.designBytes) : restoreDesign(JSON.parse(json));
  } catch {
    return damaged();
  }
}

function damaged(): Result<Design> {
  return refusal("link-damaged", "This link is damaged and holds no design. Ask for it again.");
}

/** Undefined as soon as the text outgrows the limit. */
function inflate(bytes: Uint8Array): string | undefined {
  const decoder = new TextDecoder("utf-8", { fatal: true });
  let text = "";
  const stream = new Inflate((chunk, isLast) => {
    text += decoder.decode(chunk, { stream: !isLast });
  });
  for (let start = 0; start < bytes.length; start += SLICE_BYTES) {
    stream.push(bytes.subarray(start, start + SLICE_BYTES), start + SLICE_BYTES >= bytes.length);
    if (text.length > LIMITS.designBytes) return undefined;
  }
  return text;
}
