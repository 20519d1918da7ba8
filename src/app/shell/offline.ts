import { notify } from "../store/notices.ts";

/** Makes the page work offline. An update is announced and never forced: the open page keeps its own files. */
export function workOffline(): void {
  if (!import.meta.env.PROD || !("serviceWorker" in navigator)) return;
  const ownScript = document.querySelector<HTMLScriptElement>("script[type=module]")?.src ?? "";

  navigator.serviceWorker.addEventListener("message", ({ data: newestFiles }: MessageEvent<string[]>) => {
    if (newestFiles.includes(ownScript)) return;
    notify({
      tone: "info",
      text: "A new version is ready. Your designs stay as they are.",
      action: { label: "Reload", run: () => location.reload() },
    });
  });

  addEventListener("load", async () => {
    // Private windows may refuse a worker. The page then simply needs the network.
    const registration = await navigator.serviceWorker.register("./service-worker.js").catch(() => undefined);
    document.addEventListener("visibilitychange", () => {
      if (!document.hidden) registration?.update().catch(() => undefined);
    });
  });
}
