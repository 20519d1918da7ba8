import type { ReactNode } from "react";
import type { Ownership } from "../../core/export/exporter.ts";
import { useWorkspace } from "../store/workspace.ts";
import { Field } from "../ui/Field.tsx";

const CONSEQUENCES: Record<Ownership, string> = {
  shared: "Create the network first and move the cluster in. Deleting the cluster leaves it alone.",
  owned: "The network as the cluster's own tool would create it. Deleting the cluster removes it.",
};

export function OwnershipChoice(): ReactNode {
  const ownership = useWorkspace((workspace) => workspace.ownership);
  return (
    <Field label="Ownership" hint={CONSEQUENCES[ownership]}>
      {(control) => (
        <select
          {...control}
          className="input"
          value={ownership}
          onChange={({ target }) => useWorkspace.setState({ ownership: target.value as Ownership })}
        >
          <option value="shared">Shared with the cluster</option>
          <option value="owned">Owned by the cluster</option>
        </select>
      )}
    </Field>
  );
}
