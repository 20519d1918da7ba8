import "./shell.css";
import type { ReactNode } from "react";
import { useRoute } from "../store/route.ts";
import { Designer } from "./Designer.tsx";
import { Notices } from "./Notices.tsx";

export function App(): ReactNode {
  useRoute();
  return (
    <>
      <Designer />
      <Notices />
    </>
  );
}
