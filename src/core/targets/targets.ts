import type { TargetId } from "../design/design.ts";
import { capaTarget, eksTarget } from "./capa.ts";
import { kopsTarget } from "./kops.ts";
import type { Target } from "./target.ts";

export const TARGETS: Readonly<Record<TargetId, Target>> = {
  kops: kopsTarget,
  capa: capaTarget,
  eks: eksTarget,
};
