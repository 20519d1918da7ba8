import type { ReactNode } from "react";
import { type Mark, Marks } from "../../map/Marks.tsx";
import { SceneMap, type SceneMapProps } from "../../map/SceneMap.tsx";

interface MarkedMapProps extends Pick<SceneMapProps, "scene" | "selection" | "onSelect"> {
  marks?: readonly Mark[];
}

/** The real map of any scene, with the learner's blocks on it. */
export function MarkedMap({ marks = [], ...map }: MarkedMapProps): ReactNode {
  const plainBlocks = map.scene.spaces.flatMap(({ occupants }) =>
    occupants.flatMap(({ name, cidr, subnet }) => (subnet ? [] : `${name}, ${map.scene.spell(cidr)[0]}`)),
  );
  return (
    <SceneMap label={["Address map", ...plainBlocks].join(". ")} {...map}>
      {(drawing) => <Marks drawing={drawing} marks={marks} />}
    </SceneMap>
  );
}
