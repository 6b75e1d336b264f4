import { type Difficulty, WEATHER } from "@lab/snow";
import { Choice, Stack } from "@lab/web-kit/design/index.ts";
import { Arcade } from "@lab/web-kit/game/arcade.tsx";
import { useSay } from "@lab/web-kit/language/language.ts";
import { useState } from "react";
import { snowScene } from "./scene.tsx";

const DIFFICULTIES: readonly Difficulty[] = ["easy", "normal", "hard"];

export default function Playground() {
  const say = useSay();
  const [difficulty, setDifficulty] = useState<Difficulty>("normal");
  return (
    <Stack>
      <Choice
        label={say({ ru: "Сложность", en: "Difficulty" })}
        value={difficulty}
        options={DIFFICULTIES.map((value) => ({ value, label: say(WEATHER[value].name) }))}
        onChange={setDifficulty}
      />
      <Arcade key={difficulty} start={() => snowScene(difficulty)} />
    </Stack>
  );
}
