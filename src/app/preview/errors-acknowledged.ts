import { plural } from "../../core/words.ts";
import { useDesigner } from "../store/designer.ts";
import { notify } from "../store/notices.ts";

/** The page's `--force`: a design with errors is downloaded only on a second, informed click. */
export function withErrorsAcknowledged(download: () => void): void {
  const { length } = useDesigner.getState().plan.problems.filter(({ severity }) => severity === "error");
  if (length === 0) {
    download();
    return;
  }
  notify({
    tone: "warning",
    text: `The design has ${plural(length, "error")}, so this file will not work as it is.`,
    action: { label: "Download anyway", run: download },
  });
}
