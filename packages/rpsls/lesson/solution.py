import random

NAMES = ["камень", "Спок", "бумага", "ящерица", "ножницы"]


def name_to_number(name: str) -> int | None:
    if name in NAMES:
        return NAMES.index(name)
    print(f"Error: {name} is not one of {', '.join(NAMES)}")
    return None


def number_to_name(number: int) -> str:
    return NAMES[number]


def rpsls(player_choice: str) -> None:
    print()
    print("Player chooses", player_choice)
    player = name_to_number(player_choice)
    if player is None:
        return
    computer = random.randrange(5)
    print("Computer chooses", number_to_name(computer))

    lead = (player - computer) % 5
    if lead == 0:
        print("A tie!")
    elif lead <= 2:
        print("Player wins!")
    else:
        print("Computer wins!")


if __name__ == "__main__":
    for name in NAMES:
        rpsls(name)
