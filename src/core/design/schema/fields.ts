import * as z from "zod/mini";

// The schema checks shape only. Whether a value makes sense is for the checks, so that a
// half-typed design can still be stored. An absent value means "whatever the tool would choose".

export const text = z.optional(z.string());
export const flag = z.optional(z.boolean());
export const count = z.optional(z.int().check(z.gte(0), z.lte(1_000_000)));
export const texts = listOf(z.string());
export const labels = mapOf(z.string());

export function choice<const Values extends readonly string[]>(values: Values) {
  return z.optional(z.enum(values));
}

export function listOf<Item extends z.ZodMiniType>(item: Item) {
  return z._default(z.array(item), () => []);
}

export function mapOf<Value extends z.ZodMiniType>(value: Value) {
  return z._default(z.record(z.string(), value), () => ({}) as never);
}

/** A group of fields that may be left out as a whole, and is always there once read. */
export function section<Shape extends z.core.$ZodLooseShape>(shape: Shape) {
  return z.prefault(z.strictObject(shape), {} as never);
}
