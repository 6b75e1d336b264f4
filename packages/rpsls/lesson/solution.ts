const NAMES = ["камень", "Спок", "бумага", "ящерица", "ножницы"];

export function nameToNumber(name: string): number | undefined {
  if (NAMES.includes(name)) return NAMES.indexOf(name);
  console.log(`Error: ${name} is not one of ${NAMES.join(", ")}`);
  return undefined;
}

export function numberToName(number: number): string {
  return NAMES[number];
}

export function rpsls(playerChoice: string): void {
  console.log();
  console.log("Player chooses", playerChoice);
  const player = nameToNumber(playerChoice);
  if (player === undefined) return;
  const computer = Math.floor(Math.random() * 5);
  console.log("Computer chooses", numberToName(computer));

  const lead = (player - computer + 5) % 5;
  if (lead === 0) console.log("A tie!");
  else if (lead <= 2) console.log("Player wins!");
  else console.log("Computer wins!");
}
