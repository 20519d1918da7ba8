import { own } from "../../../core/data.ts";
import type { Design } from "../../../core/design/design.ts";
import type { Edit } from "../../../core/design/edit.ts";
import type { Plan } from "../../../core/plan.ts";

/** A name that no group has, or had before it was renamed or removed. */
export function freeGroupKey({ cluster, design }: Plan): string {
  const taken = new Set([
    ...Object.keys(design.groups),
    ...cluster.groups.flatMap(({ key, name }) => [key, name]),
  ]);
  let key = "workers";
  for (let number = 2; taken.has(key); number++) key = `workers-${number}`;
  return key;
}

export function addGroup(key: string): Edit {
  return { path: ["groups", key], value: { role: "Node" } };
}

export function isAdded(design: Design, key: string): boolean {
  return own(design.groups, key)?.role !== undefined;
}

/** A group that the answers or an import produce is only marked, so that it can be restored as it was. */
export function removeGroup(design: Design, key: string): Edit {
  return isAdded(design, key)
    ? { path: ["groups", key], value: undefined }
    : { path: ["groups", key, "removed"], value: true };
}

export function restoreGroup(key: string): Edit {
  return { path: ["groups", key, "removed"], value: undefined };
}
