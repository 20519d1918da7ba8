import type { ReactNode } from "react";
import { fileStem } from "../../../core/export/file-names.ts";
import { exportManifest } from "../../../core/export/manifest.ts";
import { plural } from "../../../core/words.ts";
import { useDesigner } from "../../store/designer.ts";
import { goToField } from "../../store/workspace.ts";
import { Button } from "../../ui/Button.tsx";
import { Note } from "../../ui/Note.tsx";
import { saveFile } from "../../ui/save-file.ts";

/** Whether the design will work, and the download. */
export function Verdict(): ReactNode {
  const plan = useDesigner((state) => state.plan);
  const [worst] = plan.problems.filter(({ severity }) => severity !== "info");
  const alike = plan.problems.filter(({ severity }) => severity === worst?.severity);
  const broken = worst?.severity === "error";

  return (
    <div className="stack tight">
      {worst ? (
        <Note
          tone={worst.severity}
          action={
            worst.path.length > 0 && (
              <Button small onClick={() => goToField(worst.path)}>
                Go to {alike.length > 1 ? "the first" : "it"}
              </Button>
            )
          }
        >
          {plural(alike.length, worst.severity)}.{" "}
          {broken ? "The manifest will not work as it is." : "It may hurt later."}
        </Note>
      ) : (
        <Note tone="success">No errors and no warnings.</Note>
      )}
      <Button
        variant={broken ? undefined : "primary"}
        icon="download"
        onClick={() => saveFile(`${fileStem(plan.cluster.name)}.yaml`, exportManifest(plan).value ?? "")}
      >
        {broken ? "Download it anyway" : "Download the manifest"}
      </Button>
    </div>
  );
}
