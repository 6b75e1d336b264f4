class Human:
    nail_color: str

    def __init__(
        self, name: str, sex: str, year_of_birth: int, hair_length: int = 0, nail_length: int = 0
    ) -> None:
        raise NotImplementedError


class Manicurist(Human):
    def do_job(self, human: Human) -> None:
        raise NotImplementedError


class Hairdresser(Human):
    def do_job(self, human: Human) -> None:
        raise NotImplementedError


class Barber(Hairdresser):
    def do_job(self, human: Human) -> None:
        raise NotImplementedError
