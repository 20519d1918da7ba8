import { type ReactNode, useMemo } from "react";
import { groupBy } from "../../../core/collections.ts";
import { keptFields } from "../../../core/import/kept.ts";
import { listOf, plural } from "../../../core/words.ts";
import { useDesigner } from "../../store/designer.ts";

const MOST_NAMED = 3;

function whose(names: readonly string[]): string {
  return names.length > MOST_NAMED ? plural(names.length, "document") : listOf(names);
}

export default function KeptFields(): ReactNode {
  const design = useDesigner((state) => state.design);
  const kinds = useMemo(() => [...groupBy(keptFields(design), ({ kind }) => kind)], [design]);
  return (
    <section className="stack tight" aria-label="Kept from the import">
      <h3>Kept from the import</h3>
      <p className="hint">
        {kinds.length > 0
          ? "These come back out as they went in, comments too. The wizard has no field for them."
          : "The wizard has a field for everything in the manifest. Its comments are kept too."}
      </p>
      {kinds.map(([kind, kept]) => (
        <div key={kind} className="field">
          <h4 className="small">{kind}</h4>
          <ul className="kept">
            {kept.map(({ field, names }) => (
              <li key={field ?? ""}>
                {field ? <code>{field}</code> : "The whole document"}{" "}
                {(kind !== "Cluster" || !field) && <span className="hint">{whose(names)}</span>}
              </li>
            ))}
          </ul>
        </div>
      ))}
    </section>
  );
}
