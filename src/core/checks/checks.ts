import type { Check } from "../plan.ts";

/** The checks that hold for every target. */
export const CHECKS: readonly Check[] = [];
