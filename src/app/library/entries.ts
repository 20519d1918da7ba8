import { starterDesign } from "../../core/design/design.ts";
import { openEntry, retitleOpenDesign, saveNow, useTitles } from "../store/autosave.ts";
import { newDesignId, switchTo, useDesigner } from "../store/designer.ts";
import { notify } from "../store/notices.ts";
import { entryText, listEntries, readEntry, type ShelfEntry, writeEntryText } from "../store/shelf.ts";

export function titleOf({ title, design }: ShelfEntry): string {
  return title ?? (design ? design.name || "Untitled" : "Unreadable design");
}

/** The open design comes first, whether or not storage holds it. */
export function entriesWithOpenDesign(): ShelfEntry[] {
  saveNow();
  const { id, design } = useDesigner.getState();
  const title = useTitles.getState()[id];
  const stored = listEntries();
  const savedAt = stored.find((entry) => entry.id === id)?.savedAt ?? 0;
  return [
    { id, design, title, savedAt, text: entryText(design, title) },
    ...stored.filter((entry) => entry.id !== id),
  ];
}

function write(id: string, text: string): boolean {
  const outcome = writeEntryText(id, text);
  if (outcome !== "written")
    notify({ tone: "error", text: `That could not be saved: the browser's storage is ${outcome}.` });
  return outcome === "written";
}

export function renameEntry({ id }: ShelfEntry, text: string): void {
  const title = text.trim() || undefined;
  if (id === useDesigner.getState().id) {
    retitleOpenDesign(title);
    return;
  }
  // Read again: another tab may have saved since the list was made.
  const design = readEntry(id)?.design;
  if (design) write(id, entryText(design, title));
}

export function duplicateEntry(entry: ShelfEntry): void {
  if (entry.design) write(newDesignId(), entryText(entry.design, `${titleOf(entry)} (copy)`));
}

export function deleteEntry({ id }: ShelfEntry): void {
  writeEntryText(id, undefined);
  if (id !== useDesigner.getState().id) return;
  const next = listEntries().find(({ design }) => design);
  if (next) openEntry(next);
  else switchTo({ id: newDesignId(), design: starterDesign() });
}

export function restoreEntry({ id, text }: ShelfEntry): boolean {
  return write(id, text);
}
