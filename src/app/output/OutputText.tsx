import { createContext, type ReactNode, useContext, useMemo, useRef } from "react";
import { createPortal } from "react-dom";
import type { Result } from "../../core/base/problem.ts";
import { plural } from "../../core/base/words.ts";
import { fileNameOf } from "../../core/io/export/outputs.ts";
import type { Cluster } from "../../core/model/cluster.ts";
import type { Output } from "../../core/model/output.ts";
import type { Plan } from "../../core/model/plan.ts";
import { formatCidr } from "../../core/net/cidr.ts";
import { useDesigner } from "../store/designer.ts";
import { useVerdict } from "../store/verdict.ts";
import { useWorkspace } from "../store/workspace.ts";
import { Button } from "../ui/Button.tsx";
import { CopyButton } from "../ui/CopyButton.tsx";
import { Note } from "../ui/Note.tsx";
import { onDemand } from "../ui/on-demand.tsx";
import { ProblemNotes } from "../ui/ProblemNote.tsx";
import { saveFile } from "../ui/save-file.ts";
import { CodeView, firstLineIn } from "./CodeView.tsx";
import { guardCopy, withErrorsAcknowledged } from "./errors-acknowledged.ts";

const ManifestEditor = onDemand(() => import("./editor/ManifestEditor.tsx"));
const PENCIL = { path: "m10.5 2.5 3 3-8 8h-3v-3zM8.8 4.2l3 3" };

/** The place in the panel's bar for the open output's buttons. */
export const ActionsSlot = createContext<HTMLElement | null>(null);

interface OutputTextProps {
  output: Output;
  plan: Plan;
  result: Result<string>;
  /** Beside the text: what to do with it. */
  children?: ReactNode;
}

function subnetKeysOf(subnets: Cluster["subnets"]): Map<string, string> {
  return new Map(
    subnets.flatMap(({ key, name, id, cidr }) =>
      [name, id, cidr && formatCidr(cidr)].flatMap((value) => (value ? [[value, key] as const] : [])),
    ),
  );
}

export function OutputText({
  output,
  plan,
  result: { value, problems },
  children,
}: OutputTextProps): ReactNode {
  // Terraform and CloudFormation are names; a manifest and a command are not.
  const label = output.label.replace(/^(Manifest|Command)$/, (noun) => noun.toLowerCase());
  const fileName = fileNameOf(output.fileName, plan);
  const { subnets } = plan.cluster;
  const subnetKeys = useMemo(() => subnetKeysOf(subnets), [subnets]);
  const slot = useContext(ActionsSlot);
  // The text of another design or target is no edit of this one, so nothing in it is marked as changed.
  const textId = `${useDesigner(({ id }) => id)} ${plan.design.target}`;
  const errors = useVerdict((verdict) => verdict.errors);
  const editedFrom = useWorkspace((workspace) => workspace.editedFrom);
  const main = useRef<HTMLDivElement>(null);
  const isEditable = output.id === "manifest" && plan.cluster.traits.patchesAt !== undefined;
  const isEdited = isEditable && editedFrom !== undefined;
  const actions = value !== undefined && (
    <>
      {isEditable && (
        <Button
          small
          icon={isEdited ? "check" : PENCIL}
          onPointerEnter={ManifestEditor.preload}
          onClick={() =>
            useWorkspace.setState({ editedFrom: isEdited ? undefined : firstLineIn(main.current) })
          }
        >
          {isEdited ? "Done" : "Edit"}
        </Button>
      )}
      <CopyButton small text={value} guard={guardCopy} label={`Copy the ${label}`} />
      <Button
        small
        icon="download"
        onClick={() => withErrorsAcknowledged("Download", () => saveFile(fileName, value))}
      >
        Download
      </Button>
    </>
  );
  return (
    <>
      {slot && createPortal(actions, slot)}
      <div className="output-main" ref={main}>
        {isEdited && <ManifestEditor key={textId} firstLine={editedFrom} />}
        {value !== undefined && !isEdited && (
          <CodeView key={textId} label={`Text of the ${label}`} text={value} subnetKeys={subnetKeys} />
        )}
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a region that scrolls must take focus */}
      <section className="next-steps stack tight" aria-label="Next steps" tabIndex={0}>
        {errors > 0 && (
          <Note tone="error">Settle the design's {plural(errors, "error")} before you use this.</Note>
        )}
        <ProblemNotes problems={problems} />
        {children}
      </section>
    </>
  );
}
