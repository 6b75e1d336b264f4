STACK = 64


class Chest:
    def __init__(self, slots: int) -> None:
        self.slots = slots
        self.counts: dict[str, int] = {}

    def put(self, item: str, count: int) -> int:
        held = self.counts.get(item, 0)
        room = (self.slots - len(self)) * STACK + -held % STACK
        self.counts[item] = held + min(count, room)
        return max(0, count - room)

    def __len__(self) -> int:
        return sum((count + STACK - 1) // STACK for count in self.counts.values())

    def __contains__(self, item: str) -> bool:
        return self.counts.get(item, 0) > 0
