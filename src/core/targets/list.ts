import type { TargetId } from "../model/design.ts";
import type { Target } from "../model/target.ts";
import { aksTarget } from "./aks/target.ts";
import { capaTarget, eksTarget } from "./capa/target.ts";
import { eksctlTarget } from "./eks/target.ts";
import { gkeTarget } from "./gke/target.ts";
import { buildSpec } from "./kops/build.ts";
import { checkWrittenFields } from "./kops/checks/written-fields.ts";
import { withKopsImport } from "./kops/imported/merge.ts";
import { kopsTarget } from "./kops/target.ts";

export const TARGETS: Readonly<Record<TargetId, Target>> = {
  // The first screen has no import and nothing written by hand, and does without the code for them.
  kops: {
    ...kopsTarget,
    build: (design) => buildSpec(design, withKopsImport),
    checks: [checkWrittenFields, ...kopsTarget.checks],
  },
  capa: capaTarget,
  eks: eksTarget,
  eksctl: eksctlTarget,
  gke: gkeTarget,
  aks: aksTarget,
};
