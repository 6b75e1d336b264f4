export function nameToNumber(name: string): number | undefined {
  throw new Error("Not implemented");
}

export function numberToName(number: number): string {
  throw new Error("Not implemented");
}

export function rpsls(playerChoice: string): void {
  throw new Error("Not implemented");
}
