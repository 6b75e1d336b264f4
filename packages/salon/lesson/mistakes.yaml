- name: hair goes below 0
  check: short
  edits: [{ from: "max(0, human.hair_length - 1)", to: "human.hair_length - 1" }]
- name: nails go below 0, in private fields
  file: solution-other.py
  check: short
  edits: [{ from: '-= self.__ногти["мм"] > 0', to: "-= 1" }]
- name: the hairdresser's own hair is cut
  check: hair
  edits: [{ from: human.hair_length, to: self.hair_length }]
- name: randrange(0, 4)
  check: colours
  edits: [{ from: "random.choice(POLISHES)", to: "POLISHES[random.randrange(0, 4)]" }]
- name: one colour never comes up
  check: colours
  edits: [{ from: "random.choice(POLISHES)", to: "POLISHES[random.randrange(0, 2)]" }]
- name: the colour is picked once
  check: colours
  edits:
    - from: "random.choice(POLISHES)"
      to: 'vars(self).setdefault("polish", random.choice(POLISHES))'
- name: a fourth colour
  check: colours
  edits: [{ from: '"зелёный"', to: '"зелёный", "бирюзовый"' }]
- name: the colour is a list
  check: colours
  edits: [{ from: random.choice, to: random.choices }]
- name: the colour goes into a misspelt field
  check: colours
  edits: [{ from: human.nail_color, to: human.nails_color }]
- name: a new client's nails have no colour
  check: colourless
  edits: [{ from: 'self.nail_color = "бесцветный"', to: "" }]
- name: nails of length 0 are not painted
  check: short
  edits: [{ from: "human.nail_color = ", to: "if human.nail_length: human.nail_color = " }]
- name: return ValueError
  check: refusal
  edits: [{ from: raise ValueError, to: return ValueError }]
- name: the barber cuts, and then refuses
  check: refusal
  edits: [{ from: "            raise", to: "            super().do_job(human)\n            raise" }]
- name: the barber's own sex is checked
  check: barber
  edits: [{ from: human.sex, to: self.sex }]
- name: a Cyrillic М
  check: barber
  edits: [{ from: '!= "M"', to: '!= "М"' }]
- name: no super().__init__
  check: people
  edits:
    - from: "class Manicurist(Human):\n"
      to: "class Manicurist(Human):\n    def __init__(self, name, sex, year_of_birth):\n        self.polishes = POLISHES\n\n"
- name: a length of 0 is refused
  check: short
  edits:
    - { from: "length: int = 0", to: "length: int = 1" }
    - {
        from: "        self.name = name",
        to: "        assert hair_length > 0\n        self.name = name",
      }
- name: workers need lengths
  check: people
  edits: [{ from: "length: int = 0", to: "length: int" }]
- name: a haircut shortens the nails too
  check: visits
  edits: [{ from: "human.hair_length = ", to: "human.nail_length = human.hair_length = " }]

- name: hair goes below 0
  file: solution.ts
  check: short
  edits: [{ from: "Math.max(0, human.hairLength - 1)", to: "human.hairLength - 1" }]
- name: the manicurist's own nails are cut
  file: solution.ts
  check: nails
  edits: [{ from: human.nailLength, to: this.nailLength }]
- name: an index past the last colour
  file: solution.ts
  check: colours
  edits: [{ from: Math.floor, to: Math.round }]
- name: the error is returned
  file: solution.ts
  check: refusal
  edits: [{ from: throw new, to: return new }]
- name: the barber's own sex is checked
  file: solution.ts
  check: barber
  edits: [{ from: human.sex, to: this.sex }]
- name: a Cyrillic М
  file: solution.ts
  check: barber
  edits: [{ from: '!== "M"', to: '!== "М"' }]
