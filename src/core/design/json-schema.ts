import * as z from "zod/mini";
import type { Data } from "../data.ts";
import { DESIGN_FORMAT, designSchema } from "./design.ts";

/** The JSON Schema of a design file. */
export function designJsonSchema(): Data {
  return {
    title: `Cluster Designer design, format ${DESIGN_FORMAT}`,
    ...z.toJSONSchema(designSchema, { io: "input" }),
  };
}
