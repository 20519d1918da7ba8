import type { ReactNode } from "react";
import "./steps.css";
import { OtherProblems } from "../MoreOptions.tsx";

export default function ReviewStep(): ReactNode {
  return <OtherProblems step="review" />;
}
