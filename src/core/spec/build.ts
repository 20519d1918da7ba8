import type { Data } from "../data.ts";
import type { Design } from "../design/design.ts";
import type { Draft } from "../targets/target.ts";
import { isKind, tidy } from "./documents.ts";
import { withFields } from "./fields.ts";
import { documentsFromAnswers } from "./from-answers.ts";
import { withGroupOverrides } from "./group-overrides.ts";
import { openManifest } from "./manifest.ts";
import { readCluster } from "./read-cluster.ts";
import { resolveSettings } from "./settings.ts";
import { withSubnetOverrides } from "./subnet-overrides.ts";
import { withRanges } from "./write-ranges.ts";

/** The kOps cluster that a Design describes. What kOps would refuse is left to the target's checks. */
export function buildSpec(design: Design): Draft {
  return draftFrom(documentsFromAnswers(design), design);
}

/** Applies the Design's overrides to kOps documents, and reads the result. */
export function draftFrom(documents: readonly Data[], design: Design): Draft {
  const settings = resolveSettings(design);
  const imported = design.imported !== undefined;
  const edited = documents.map((document) =>
    isKind(document, "Cluster") ? withFields(document, design.kops.fields) : document,
  );
  const manifest = withGroupOverrides(withSubnetOverrides(openManifest(edited), settings), settings);
  const untouched = new Set(documents);
  return {
    cluster: readCluster(manifest, settings),
    problems: [],
    documents: (allocated) =>
      manifest.documents.map((document) => {
        const written = document === manifest.cluster ? withRanges(manifest, allocated, imported) : document;
        return imported || untouched.has(written) ? written : tidy(written);
      }),
  };
}
