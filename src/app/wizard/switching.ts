import type { Design, TargetId } from "../../core/design/design.ts";
import type { CloudId, KopsRelease } from "../../core/design/schema/answers.ts";
import { switchTarget } from "../../core/design/switch-target.ts";
import { replaceDesign, useDesigner } from "../store/designer.ts";
import { useNavigation } from "./navigation.ts";

export type Switch = { cloud: CloudId } | { release: KopsRelease } | { target: TargetId };

/** What the last switch did. */
export interface Switched {
  readonly request: Switch;
  readonly designId: string;
  readonly design: Design;
  readonly dropped: readonly string[];
  readonly restored?: readonly string[];
}

function outcomeOf(design: Design, request: Switch): Omit<Switched, "request" | "designId"> {
  if ("target" in request) return switchTarget(design, request.target);
  if ("cloud" in request) return { design: { ...design, cloud: request.cloud }, dropped: [] };
  return { design: { ...design, kops: { ...design.kops, release: request.release } }, dropped: [] };
}

export function makeSwitch(request: Switch): void {
  const { id, design } = useDesigner.getState();
  const outcome = outcomeOf(design, request);
  replaceDesign(outcome.design);
  useNavigation.setState({ switched: { ...outcome, request, designId: id } });
}
