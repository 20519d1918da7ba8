import { useState } from "react";
import { createRoot } from "react-dom/client";

function BareInput() {
  const [text, setText] = useState("");
  return <input aria-label="Text" value={text} onChange={({ target }) => setText(target.value)} />;
}

createRoot(document.getElementById("root")).render(<BareInput />);
