import { tidy } from "../../base/documents.ts";
import type { Design } from "../../model/design.ts";
import { withPatches } from "../../model/patches.ts";
import type { Draft } from "../../model/plan.ts";
import { checkAnswers } from "./checks/answers.ts";
import { isKind } from "./documents.ts";
import { withFields } from "./fields.ts";
import { documentsFromAnswers } from "./from-answers.ts";
import { withGroupOverrides } from "./group-overrides.ts";
import type { Generated, withKopsImport } from "./imported/merge.ts";
import { openManifest } from "./manifest.ts";
import { readCluster } from "./read-cluster.ts";
import { resolveSettings } from "./settings.ts";
import { withSubnetOverrides } from "./subnet-overrides.ts";
import { withVpcCni } from "./vpc-cni.ts";
import { withRanges } from "./write-ranges.ts";

/** The kOps cluster that a Design describes. What kOps would refuse in it is left to the target's checks. */
export function buildSpec(design: Design, withImport?: typeof withKopsImport): Draft {
  const { documents, problems } = withImport?.(design, generate) ?? generate(design);
  const settings = resolveSettings(design);
  // Those that fit already go in here, so that the map and the capacity follow a typed pod limit or CNI setting.
  const edited = withPatches(
    documents.map((document) =>
      isKind(document, "Cluster") ? withFields(document, design.kops.fields) : document,
    ),
    design.kops.patches.filter(({ path }) => path.length > 1 && path[0] === "spec" && path[1] !== "subnets"),
    design.name,
  );
  const manifest = [withSubnetOverrides, withGroupOverrides, withVpcCni].reduce(
    (revised, step) => step(revised, settings),
    openManifest(edited),
  );
  const untouched = new Set(documents);
  return {
    cluster: readCluster(manifest, settings),
    problems,
    documents: (allocated) =>
      manifest.documents.map((document) => {
        const written = document === manifest.cluster ? withRanges(manifest, allocated, design) : document;
        return settings.imported || untouched.has(written) ? written : tidy(written);
      }),
  };
}

function generate(design: Design): Generated {
  return { documents: documentsFromAnswers(design), problems: checkAnswers(resolveSettings(design)) };
}
