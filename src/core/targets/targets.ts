import type { TargetId } from "../design/design.ts";
import { kopsTarget } from "./kops.ts";
import type { Target } from "./target.ts";

export const TARGETS = { kops: kopsTarget } as Readonly<Record<TargetId, Target>>;
