import fc from "fast-check";
import { expect, test } from "vitest";
import { DOCUMENT_SEPARATOR, documentToYaml, toYaml } from "./write-yaml.ts";

const key = fc.constantFrom(
  "spec",
  "subnets",
  "a",
  "on",
  "No",
  "null",
  "0",
  "a b",
  "a:\nb",
  "<<",
  "a-blank",
  "b-c",
  "k".repeat(1100),
);
const scalar = fc.constantFrom(
  null,
  undefined,
  7,
  "007",
  "",
  "x".repeat(300),
  "a\n\nb\n\n",
  " a\nb",
  "---",
  "a\n# b",
  "nodes-a",
  "10.0.0.0/16",
  "a-blank",
  "not a-blank",
  'a:"b-c",',
  Number.NaN,
);
const { mapping } = fc.letrec((tie) => ({
  value: fc.oneof({ maxDepth: 4 }, scalar, fc.array(tie("value"), { maxLength: 4 }), tie("mapping")),
  mapping: fc.dictionary(key, tie("value"), { maxKeys: 4, noNullPrototype: true }),
}));

test("documents written in parts read, byte for byte, as the library writes them whole", () => {
  fc.assert(
    fc.property(fc.array(mapping, { maxLength: 3 }), (documents) => {
      expect(toYaml(documents)).toBe(documents.map((each) => documentToYaml(each)).join(DOCUMENT_SEPARATOR));
    }),
    { numRuns: 400 },
  );
});

test("a text that is filled into a template is spelt as the library spells it", () => {
  const text = fc.string({ unit: fc.constantFrom(..."aeEnxo019-.=/_+: "), minLength: 1, maxLength: 6 });
  fc.assert(
    fc.property(text, (word) => {
      const document = { name: word, list: [word] };
      expect(toYaml([document])).toBe(documentToYaml(document));
    }),
    { numRuns: 5000 },
  );
});

test("a document that its caller changed in place is written anew", () => {
  const document = { metadata: { name: "before" } };
  toYaml([document]);
  document.metadata.name = "after";
  expect(toYaml([document])).toBe("metadata:\n  name: after\n");
});
