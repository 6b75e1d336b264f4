import { type Difficulty, WEATHER } from "@lab/snow";
import { useState } from "react";
import { Choice, Stack } from "../../design/index.ts";
import { Arcade } from "../../game/arcade.tsx";
import { useSay } from "../../language/language.ts";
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
