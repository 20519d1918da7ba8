import type { KeyboardEvent, ReactNode } from "react";
import { classes } from "./classes.ts";

export interface Tab<Id extends string> {
  readonly id: Id;
  readonly label: ReactNode;
}

interface TabsProps<Id extends string> {
  /** Ties the tabs to the panel that spreads `tabPanel(name, selected)`. */
  name: string;
  label: string;
  tabs: readonly Tab<Id>[];
  selected: Id;
  onSelect: (id: Id) => void;
  className?: string;
}

export function Tabs<Id extends string>({
  name,
  label,
  tabs,
  selected,
  onSelect,
  className,
}: TabsProps<Id>): ReactNode {
  function move(event: KeyboardEvent<HTMLElement>): void {
    const at = tabs.findIndex(({ id }) => id === selected);
    const to = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: -1 }[event.key];
    const tab = to === undefined ? undefined : tabs.at(to % tabs.length);
    if (!tab) return;
    event.preventDefault();
    onSelect(tab.id);
    document.getElementById(`${name}-tab-${tab.id}`)?.focus();
  }

  return (
    <div role="tablist" aria-label={label} className={classes("tabs", className)} onKeyDown={move}>
      {tabs.map((tab) => (
        <button
          key={tab.id}
          type="button"
          role="tab"
          id={`${name}-tab-${tab.id}`}
          aria-selected={tab.id === selected}
          aria-controls={`${name}-panel`}
          tabIndex={tab.id === selected ? 0 : -1}
          onClick={() => onSelect(tab.id)}
        >
          {tab.label}
        </button>
      ))}
    </div>
  );
}

export function tabPanel(
  name: string,
  selected: string,
): { role: "tabpanel"; id: string; "aria-labelledby": string } {
  return { role: "tabpanel", id: `${name}-panel`, "aria-labelledby": `${name}-tab-${selected}` };
}
