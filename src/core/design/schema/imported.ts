import * as z from "zod/mini";

/** The manifest that a design was opened from. */
export const importedFields = { imported: z.optional(z.strictObject({ text: z.string() })) };
