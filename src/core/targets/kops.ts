import { kopsResources } from "../resources/kops.ts";
import { buildSpec } from "../spec/build.ts";
import { checkKopsManifest } from "../spec/refusals/refusals.ts";
import type { Target } from "./target.ts";

export const kopsTarget: Target = {
  id: "kops",
  label: "kOps",
  ownSplitter: ({ kops }) => (kops.release === "1.24" ? "kops-classic" : "kops"),
  build: buildSpec,
  resources: kopsResources,
  checks: [checkKopsManifest],
};
