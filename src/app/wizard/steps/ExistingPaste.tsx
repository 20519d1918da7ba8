import type { ReactNode } from "react";
import { createDesign } from "../../core/design/design.ts";
import { withExisting } from "../../core/import/with-existing.ts";
import { editDesign, replaceDesign, useDesigner } from "../store/designer.ts";
import { Button } from "../ui/Button.tsx";
import { Note } from "../ui/Note.tsx";
import { DescribeCommand } from "./DescribeCommand.tsx";
import { PasteArea } from "./PasteArea.tsx";
import { useInputs } from "./use-inputs.ts";
import { countExisting, factProblems } from "./wording.ts";

/** Tells the open design what the AWS account already has. */
export default function ExistingNetworkInput(): ReactNode {
  const known = countExisting(useDesigner(({ design }) => design.existing));
  const inputs = useInputs();
  const facts = inputs.reading.value?.facts;

  function add(): void {
    if (facts) replaceDesign(withExisting(useDesigner.getState().design, facts));
    inputs.clear();
  }

  const forget = (
    <Button small onClick={() => editDesign([{ path: ["existing"], value: createDesign().existing }])}>
      Forget
    </Button>
  );
  const use = (
    <Button small variant="primary" onClick={add}>
      {facts?.outputs ? "Move in" : "Add"}
    </Button>
  );
  return (
    <div className="stack tight">
      <p className="hint">The page cannot ask AWS. Run this, and paste what it prints:</p>
      <DescribeCommand />
      <PasteArea
        label="AWS output"
        placeholder="JSON from aws ec2 describe-… or terraform output -json"
        rows={3}
        inputs={inputs}
        problems={factProblems(inputs.reading)}
      />
      {facts && (
        <Note tone="info" action={use}>
          Found{" "}
          {facts.outputs
            ? `the outputs for ${facts.outputs.networkId}`
            : countExisting(facts.existing) || "nothing"}
          .
        </Note>
      )}
      {known && (
        <Note tone="success" action={forget}>
          The design knows {known}.
        </Note>
      )}
    </div>
  );
}
