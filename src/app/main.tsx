import { listStored, readStored } from "./store/browser-storage.ts";
import { loadTargets } from "./targets/loaded.ts";
import "./ui/tokens.css";
import "./ui/base.css";
import "./ui/controls.css";
import { createRoot } from "react-dom/client";
import { setReuse } from "../core/base/reuse.ts";
import { App } from "./shell/App.tsx";
import { ErrorBoundary } from "./shell/ErrorBoundary.tsx";
import { keepFocus } from "./shell/keep-focus.ts";
import { workOffline } from "./shell/offline.ts";
import { watchFleets } from "./shell/watch-fleets.ts";
import { startAutosave } from "./store/autosave.ts";
import { applyStoredTheme } from "./store/theme.ts";

setReuse(true);
applyStoredTheme();
keepFocus();
workOffline();

/** `cluster-designer open` prints an address that ends in `#/file/KEY`. */
function followOpenedFile(): void {
  const keyIn = (): string | undefined => /^#\/file\/(.+)/.exec(location.hash)?.[1];
  const key = keyIn();
  if (key || readStored("linked-file", "sessionStorage"))
    void import("./repository/linked-file.ts").then(({ followFile }) => followFile(key));
  addEventListener("hashchange", () => keyIn() && location.reload());
}

function start(): void {
  startAutosave();
  watchFleets();
  followOpenedFile();
  createRoot(document.getElementById("root") as HTMLElement).render(
    <ErrorBoundary>
      <App />
    </ErrorBoundary>,
  );
}

// A stored design may be for any target.
if (listStored("design/").length > 0) loadTargets().then(start, start);
else start();
