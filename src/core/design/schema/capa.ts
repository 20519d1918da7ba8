import { section, text } from "./fields.ts";

/** Answers that only the Cluster API targets ask for. */
export const capaFields = { capa: section({ namespace: text }) };
