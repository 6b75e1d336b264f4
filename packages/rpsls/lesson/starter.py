def name_to_number(name: str) -> int | None:
    raise NotImplementedError


def number_to_name(number: int) -> str:
    raise NotImplementedError


def rpsls(player_choice: str) -> None:
    raise NotImplementedError


if __name__ == "__main__":
    rpsls("камень")
