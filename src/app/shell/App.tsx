import "./shell.css";
import type { ReactNode } from "react";
import { useRoute } from "../store/route.ts";
import { onDemand } from "../ui/on-demand.tsx";
import { Designer } from "./Designer.tsx";
import { Notices } from "./Notices.tsx";

const SharedLink = onDemand(() => import("../library/SharedLink.tsx"));

export function App(): ReactNode {
  const [section, ...parts] = useRoute();
  return (
    <>
      <Designer />
      {section === "share" && <SharedLink parts={parts} />}
      <Notices />
    </>
  );
}
