import type { ReactNode } from "react";
import { Disclosure } from "../ui/Disclosure.tsx";
import { type FoldName, setFold, useNavigation } from "./navigation.ts";

interface FoldProps {
  name: FoldName;
  title?: string;
  /** What is inside, so that nobody has to open it to find out. */
  about: string;
  children: ReactNode;
}

/** A part of a step that stays open or closed while the user is elsewhere. */
export function Fold({ name, title = "More options", about, children }: FoldProps): ReactNode {
  const open = useNavigation(({ folds }) => folds[name] ?? false);
  const summary = (
    <>
      {title} <span className="hint">{about}</span>
    </>
  );
  return (
    <Disclosure summary={summary} open={open} onToggle={(isOpen) => setFold(name, isOpen)}>
      <div className="stack">{children}</div>
    </Disclosure>
  );
}
