import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { describe, test } from "vitest";

const sharedFolder = resolve(import.meta.dirname, "../../../shared");

const sharedPath = (...parts: string[]) => join(sharedFolder, ...parts);
export const listShared = (...parts: string[]) => readdirSync(sharedPath(...parts)).sort();

/** The text of a reference file, or undefined where the case has no such file. */
export function readShared(...parts: string[]) {
  const path = sharedPath(...parts);
  return existsSync(path) ? readFileSync(path, "utf8") : undefined;
}

/** Tests on the reference data. Without it they skip aloud, or fail if REQUIRE_REFERENCE is set. */
export function describeReference(title: string, defineTests: () => void) {
  if (existsSync(sharedPath("kops"))) return describe(title, defineTests);
  return test(title, ({ skip }) => {
    if (process.env.REQUIRE_REFERENCE) throw new Error("The reference data in ../shared is missing.");
    console.warn(`Skipped "${title}": the reference data in ../shared is missing.`);
    skip();
  });
}
