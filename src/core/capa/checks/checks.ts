import type { Check } from "../../plan.ts";
import type { Problem } from "../../problem.ts";
import type { Model } from "../model/model.ts";

export function checkModel(_model: Model): Problem[] {
  return [];
}

export const CAPA_CHECKS: readonly Check[] = [];
