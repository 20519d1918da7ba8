import type { Fix } from "../problem.ts";

export const ACTIONS = ["replace", "remove", "add", "update"] as const;

/** `replace`: the cloud or the tool cannot make this change to what exists. */
export type Action = (typeof ACTIONS)[number];

export interface Change {
  readonly action: Action;
  /** `network`, `subnet`, `cluster`, or a document's kind in kebab-case, such as `instance-group`. */
  readonly resource: string;
  readonly name: string;
  /** Null when the resource as a whole comes or goes. */
  readonly field: string | null;
  readonly from: unknown;
  readonly to: unknown;
  /** Why it cannot be done in place, or what to mind. */
  readonly reason?: string;
  /** The safe way: edits to the design of after. */
  readonly fix?: Fix;
  /** The key of the subnet in the Plan of after. */
  readonly subnet?: string;
}

export type Subject = Pick<Change, "resource" | "name" | "subnet">;

export function change(
  action: Action,
  subject: Subject,
  field: string | null,
  [from, to]: readonly [unknown, unknown],
  advice: Pick<Change, "reason" | "fix"> = {},
): Change {
  return { action, ...subject, field, from: from ?? null, to: to ?? null, ...advice };
}

export function gravestFirst(changes: readonly Change[]): Change[] {
  return changes.toSorted((a, b) => ACTIONS.indexOf(a.action) - ACTIONS.indexOf(b.action));
}

export function valueToText(value: unknown): string {
  if (value === null) return "none";
  if (Array.isArray(value) && value.length > 0) return value.map(valueToText).join(", ");
  return typeof value === "string" && value !== "" ? value : JSON.stringify(value);
}

/** One line, as the command prints it. */
export function describeChange({ action, resource, name, field, from, to }: Change): string {
  const subject = `${action} ${resource} ${name}`;
  if (field !== null) return `${subject}: ${field} ${valueToText(from)} → ${valueToText(to)}`;
  return (from ?? to) === null ? subject : `${subject} (${valueToText(from ?? to)})`;
}
