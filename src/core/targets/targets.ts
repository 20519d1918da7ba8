import type { TargetId } from "../design/design.ts";
import type { Target } from "./target.ts";

export const TARGETS = {} as Readonly<Record<TargetId, Target>>;
