import { create } from "zustand";
import { sameData } from "../../core/base/data.ts";
import { type Design, starterDesign } from "../../core/model/design.ts";
import { loadTargets, needsTargets } from "../targets/loaded.ts";
import { saveFile } from "../ui/save-file.ts";
import { readStored, type WriteOutcome, watchStored, writeStored } from "./browser-storage.ts";
import { deletedDesigns, dropExpired, writeMakingRoom } from "./deleted-designs.ts";
import { moveToNewId, newDesignId, switchTo, useDesigner } from "./designer.ts";
import { followLeftOut } from "./left-out.ts";
import { dismiss, type Notice, notify } from "./notices.ts";
import {
  entryText,
  listEntries,
  readEntry,
  readEntryText,
  type StoredDesign,
  titleOf,
  writeEntryText,
} from "./stored-designs.ts";

const SAVE_DELAY_MS = 250;
const OPEN_KEY = "open";

/** Titles by design id. */
export const useTitles = create<Readonly<Record<string, string | undefined>>>(() => ({}));

/** Counts the times that the stored designs may have changed, for the list of them to follow. */
export const useLibraryRevision = create<number>(() => 0);

/** Each entry as this tab last read or wrote it. Anything else in storage is another tab's work. */
const seen = new Map<string, { text: string; design: Design }>();
/** By id: what storage does not hold yet. A design stays here until a write succeeds. */
const unsaved = new Map<string, Design>();
let timer: ReturnType<typeof setTimeout> | undefined;
let notSaved: Notice | undefined;

export function unsavedDesigns(): ReadonlyMap<string, Design> {
  return unsaved;
}

/** Takes an entry as the start of this tab's next changes to it, unless the tab has some under way. */
function adopt({ id, text, title, design }: StoredDesign): void {
  if (!design || unsaved.has(id)) return;
  seen.set(id, { text, design });
  useTitles.setState({ [id]: title });
}

export function openEntry(entry: StoredDesign): void {
  adopt(entry);
  if (entry.design) switchTo({ id: entry.id, design: entry.design });
}

export function saveUnderTitle(entry: StoredDesign, title: string | undefined): void {
  if (!entry.design) return;
  if (entry.id !== useDesigner.getState().id) adopt(entry);
  useTitles.setState({ [entry.id]: title });
  unsaved.set(entry.id, entry.design);
  saveNow();
}

export function forgetEntry(id: string): void {
  unsaved.delete(id);
  seen.delete(id);
}

/** For when the open design is deleted. As on a first visit, a starter design is saved only once it is edited. */
export function openAnother(): void {
  const next = listEntries().find(({ design }) => design);
  if (next) {
    openEntry(next);
    return;
  }
  const id = newDesignId();
  switchTo({ id, design: starterDesign() });
  unsaved.delete(id);
}

export function isChangedElsewhere(id: string): boolean {
  const stored = readEntryText(id);
  return stored !== undefined && stored !== seen.get(id)?.text;
}

/** Saves what waits, then takes over what other tabs have done to the open design. */
export function synchronize(): void {
  saveNow();
  const { id } = useDesigner.getState();
  if (!unsaved.has(id)) follow(id);
  useLibraryRevision.setState((revision) => revision + 1);
}

function follow(id: string): void {
  if (readEntryText(id) === seen.get(id)?.text) return;
  const entry = readEntry(id);
  if (entry) {
    // The other tab may hold a target or an import whose code this one has not loaded.
    if (!entry.design || !needsTargets(entry.design)) reopen(entry);
    else void loadTargets().then(synchronize);
    return;
  }
  const deleted = deletedDesigns().find((each) => each.id === id);
  if (!deleted) return;
  forgetEntry(id);
  openAnother();
  notify({
    tone: "warning",
    text: `Another tab deleted ${titleOf(deleted)}. You can restore it under Designs.`,
  });
}

/** Reopens what this tab, or else this browser, had open, and saves every change from then on. */
export function startAutosave(): void {
  const entry = readEntry(readStored(OPEN_KEY, "sessionStorage") ?? readStored(OPEN_KEY) ?? "");
  if (entry) reopen(entry);
  dropExpired();

  useDesigner.subscribe(({ id, design }, before) => {
    if (id === before.id && design === before.design) return;
    if (seen.get(id)?.design === design && readEntryText(id) !== undefined) {
      unsaved.delete(id);
      if (id !== before.id) rememberOpen(id);
    } else {
      unsaved.set(id, design);
    }
    clearTimeout(timer);
    timer = setTimeout(saveNow, SAVE_DELAY_MS);
  });
  addEventListener("pagehide", saveNow);
  watchStored(synchronize);
  watchStored(followLeftOut);
  addEventListener("beforeunload", (event) => {
    saveNow();
    if (unsaved.size > 0) event.preventDefault();
  });
}

/** No stored design may stop the page from starting, or the others would be out of reach too. */
function reopen(entry: StoredDesign): void {
  try {
    if (entry.design) openEntry(entry);
    else reportUnreadable(entry);
  } catch {
    reportUnreadable({ ...entry, fault: "Cluster Designer failed on it." });
  }
}

export function saveNow(): void {
  const outcomes = [...unsaved].map(([id, design]) => save(id, design));
  const failure = outcomes.find((each) => each !== "written");
  if (failure) {
    notSaved ??= reportNotSaved(failure);
  } else if (notSaved) {
    dismiss(notSaved);
    notSaved = undefined;
  }
}

function save(wantedId: string, design: Design): WriteOutcome {
  const theirs = isChangedElsewhere(wantedId) ? readEntry(wantedId) : undefined;
  const isOnlyRenamed = theirs?.design && sameData(theirs.design, seen.get(wantedId)?.design);
  if (isOnlyRenamed) useTitles.setState({ [wantedId]: theirs.title });
  const id = theirs && !isOnlyRenamed ? continueAsCopy(wantedId, design) : wantedId;
  const text = entryText(design, useTitles.getState()[id]);
  const outcome = writeMakingRoom(() => writeEntryText(id, text));
  if (outcome === "written") {
    unsaved.delete(id);
    seen.set(id, { text, design });
    if (id === useDesigner.getState().id) rememberOpen(id);
  }
  return outcome;
}

function rememberOpen(id: string): void {
  writeStored(OPEN_KEY, id, "sessionStorage");
  writeStored(OPEN_KEY, id);
}

function continueAsCopy(id: string, design: Design): string {
  const copyId = moveToNewId(id);
  unsaved.delete(id);
  unsaved.set(copyId, design);
  useTitles.setState((titles) => ({ [copyId]: `${titles[id] ?? design.name} (copy)` }));
  notify({
    tone: "warning",
    text: "Another tab changed this design at the same time, so your edits here are saved as a copy. Both are under Designs.",
  });
  return copyId;
}

/** The rescue copy: it needs no code that might still have to be fetched. */
export function saveDesignFile(): void {
  saveFile("design.json", JSON.stringify(useDesigner.getState().design), "application/json");
}

function reportNotSaved(outcome: "full" | "blocked"): Notice {
  const cause =
    outcome === "full" ? "The browser's storage is full" : "The browser blocks storage for this page";
  const notice: Notice = {
    tone: "error",
    text: `${cause}, so your edits will not survive a reload.`,
    action: { label: "Download the design", run: saveDesignFile },
  };
  notify(notice);
  return notice;
}

function reportUnreadable({ text, fault }: StoredDesign): void {
  notify({
    tone: "error",
    text: `Your last design could not be opened. ${fault} It is kept, untouched, under Designs.`,
    action: { label: "Download its data", run: () => saveFile("unreadable-design.txt", text) },
  });
}
