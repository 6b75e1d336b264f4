import { Choice, Stack } from "@lab/web-kit/design/index.ts";
import { Arcade } from "@lab/web-kit/game/arcade.tsx";
import { useSay } from "@lab/web-kit/language/language.ts";
import { useState } from "react";
import { classicScene } from "./classic.tsx";
import { mazeScene } from "./maze.tsx";

const SCENES = { maze: mazeScene, classic: classicScene };

export default function Playground() {
  const say = useSay();
  const [mode, setMode] = useState<keyof typeof SCENES>("maze");
  return (
    <Stack>
      <Choice
        label={say({ ru: "Режим", en: "Mode" })}
        value={mode}
        options={[
          { value: "maze", label: say({ ru: "Лабиринт", en: "Maze" }) },
          { value: "classic", label: say({ ru: "Как в условии", en: "As in the statement" }) },
        ]}
        onChange={setMode}
      />
      <Arcade key={mode} start={SCENES[mode]} />
    </Stack>
  );
}
