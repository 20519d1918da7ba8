import type { Design } from "../../core/design/design.ts";
import { openAsNew } from "../store/designer.ts";
import { notify } from "../store/notices.ts";
import { navigate } from "../store/route.ts";
import { showView, type ViewId } from "../store/workspace.ts";

/** Opens the designer on a result, beside the user's own designs. */
export function leaveFor(design: Design, view: ViewId, note: string): void {
  openAsNew(design);
  showView(view);
  navigate();
  notify({ tone: "success", text: note, action: { label: "Keep learning", run: () => navigate("learn") } });
}
