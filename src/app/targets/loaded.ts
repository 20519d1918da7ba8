import type { Design, TargetId } from "../../core/model/design.ts";
import type { Exporter } from "../../core/model/exporter.ts";
import type { Target } from "../../core/model/target.ts";
import { kopsTarget } from "../../core/targets/kops/target.ts";

/**
 * The page's `#targets`. All the targets together would not fit the first screen, so it starts with the one
 * that a new visit opens. Whatever can bring in another design calls `loadTargets` first, and the store never waits.
 */
export const TARGETS: Partial<Record<TargetId, Target>> = { kops: kopsTarget };

export let manifestWriter: Exporter | undefined;

export function needsTargets({ target, imported }: Design): boolean {
  return !manifestWriter && (imported !== undefined || !(target in TARGETS));
}

export async function loadTargets(): Promise<void> {
  const [list, writer] = await Promise.all([
    import("../../core/targets/list.ts"),
    import("../../core/io/export/manifest.ts"),
  ]);
  Object.assign(TARGETS, list.TARGETS);
  manifestWriter = writer.exportManifest;
}
