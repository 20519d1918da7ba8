import { create } from "zustand";
import type { Design } from "../../core/design/design.ts";
import { saveFile } from "../ui/save-file.ts";
import { readStored, type WriteOutcome, writeStored } from "./browser-storage.ts";
import { moveToNewId, type OpenDesign, switchTo, useDesigner } from "./designer.ts";
import { notify } from "./notices.ts";
import { canPlan, withAllTargets } from "./planner.ts";
import { entryText, readEntry, readEntryText, type ShelfEntry, writeEntryText } from "./shelf.ts";

const SAVE_DELAY_MS = 250;
const OPEN_KEY = "open";

/** Titles by design id. */
export const useTitles = create<Readonly<Record<string, string | undefined>>>(() => ({}));

/** Each entry as this tab last read or wrote it. Anything else in storage is another tab's work. */
const seen = new Map<string, { text: string; design?: Design }>();
let unsaved: OpenDesign | undefined;
let timer: ReturnType<typeof setTimeout> | undefined;
let lastOutcome: WriteOutcome = "written";

export function openEntry({ id, text, title, design }: ShelfEntry): void {
  if (!design) return;
  seen.set(id, { text, design });
  useTitles.setState({ [id]: title });
  switchTo({ id, design });
}

export function retitleOpenDesign(title: string | undefined): void {
  const { id, design } = useDesigner.getState();
  useTitles.setState({ [id]: title });
  unsaved = { id, design };
  saveNow();
}

/** Reopens what this tab, or else this browser, had open, and saves every change from then on. */
export async function startAutosave(): Promise<void> {
  const entry = readEntry(readStored(OPEN_KEY, "sessionStorage") ?? readStored(OPEN_KEY) ?? "");
  if (entry?.design && !canPlan(entry.design)) await withAllTargets(() => openEntry(entry));
  else if (entry) openEntry(entry);
  if (entry && !entry.design) reportUnreadable(entry);

  useDesigner.subscribe(({ id, design }, before) => {
    if (id === before.id && design === before.design) return;
    if (unsaved && unsaved.id !== id) saveNow();
    if (seen.get(id)?.design === design) {
      unsaved = undefined;
      rememberOpen(id);
    } else {
      unsaved = { id, design };
      clearTimeout(timer);
      timer = setTimeout(saveNow, SAVE_DELAY_MS);
    }
  });
  addEventListener("pagehide", saveNow);
  document.addEventListener("visibilitychange", saveNow);
}

export function saveNow(): void {
  if (!unsaved) return;
  const { design } = unsaved;
  let { id } = unsaved;
  unsaved = undefined;
  const stored = readEntryText(id);
  if (stored !== undefined && stored !== seen.get(id)?.text) id = continueAsCopy(id, design);

  const text = entryText(design, useTitles.getState()[id]);
  const outcome = writeEntryText(id, text);
  if (outcome === "written") {
    seen.set(id, { text, design });
    if (id === useDesigner.getState().id) rememberOpen(id);
  } else if (outcome !== lastOutcome) {
    reportNotSaved(outcome);
  }
  lastOutcome = outcome;
}

function rememberOpen(id: string): void {
  writeStored(OPEN_KEY, id, "sessionStorage");
  writeStored(OPEN_KEY, id);
}

function continueAsCopy(id: string, design: Design): string {
  const copyId = moveToNewId(id);
  useTitles.setState((titles) => ({ [copyId]: `${titles[id] ?? design.name} (copy)` }));
  notify({
    tone: "warning",
    text: "Another tab changed this design, so your edits here are saved as a copy. Both are under Designs.",
  });
  return copyId;
}

/** The rescue copy: it needs no code that might still have to be fetched. */
export function saveDesignFile(): void {
  saveFile("design.json", JSON.stringify(useDesigner.getState().design), "application/json");
}

function reportNotSaved(outcome: "full" | "blocked"): void {
  const cause =
    outcome === "full" ? "The browser's storage is full" : "The browser blocks storage for this page";
  notify({
    tone: "error",
    text: `${cause}, so your edits will not survive a reload.`,
    action: { label: "Download the design", run: saveDesignFile },
  });
}

function reportUnreadable({ text, fault }: ShelfEntry): void {
  notify({
    tone: "error",
    text: `Your last design could not be opened. ${fault} It is kept, untouched, under Designs.`,
    action: { label: "Download its data", run: () => saveFile("unreadable-design.txt", text) },
  });
}
