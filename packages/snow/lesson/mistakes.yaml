- name: a wall is one cell too long
  check: wall
  edits: [{ from: "x < self.x + self.length", to: "x <= self.x + self.length" }]
- name: only the first three flakes count
  check: bouquet
  edits: [{ from: "% FLAKES_PER_FLOWER == 0", to: "== FLAKES_PER_FLOWER" }]
- name: flowers go below zero
  check: bouquet
  edits: [{ from: " and self.flowers > 0", to: "" }]
- name: the player walks off the edge
  check: walking
  edits: [{ from: "0 <= x < self.width", to: "0 <= x <= self.width" }]
- name: a vertical wall stops snow
  check: falling
  edits: [{ from: " if wall.horizontal)", to: ")" }]
- name: randint includes its end
  check: snowfall
  edits: [{ from: "random.randrange(self.width)", to: "random.randint(0, self.width)" }]
- name: the house lands on a wall
  check: house
  edits: [{ from: " and self._is_free(*cell)", to: "" }]
- name: the player and a flake pass through each other
  check: catching
  edits: [{ from: "(direction)\n        self._catch_flakes()", to: "(direction)" }]
- name: the list changes under its loop
  check: catching
  edits: [{ from: "list(self.flakes)", to: "self.flakes" }]
- name: play goes on after the end
  check: winning
  edits: [{ from: 'self.status != "playing"', to: "False" }]
- name: the last flower does not count
  check: losing
  edits: [{ from: "self.player.flowers == 0", to: "self.player.flowers == 1" }]

- name: every flake freezes a flower
  file: solution.ts
  check: bouquet
  edits: [{ from: "FLAKES_PER_FLOWER = 3", to: "FLAKES_PER_FLOWER = 1" }]
- name: the player walks through vertical walls
  file: solution.ts
  check: walking
  edits: [{ from: "(wall) => wall.covers", to: "(wall) => wall.horizontal && wall.covers" }]
- name: flakes fall for ever
  file: solution.ts
  check: falling
  edits: [{ from: "y >= this.height || ", to: "" }]
- name: the house may land close by
  file: solution.ts
  check: house
  edits: [{ from: "isNew && isFar", to: "isNew" }]
- name: every flake moves the house
  file: solution.ts
  check: catching
  edits: [{ from: "if (this.player.catchFlake()) this", to: "this.player.catchFlake();\nthis" }]
- name: arrays are compared with ===
  file: solution.ts
  check: winning
  edits:
    - from: "this.player.isAt(...this.house)"
      to: "[this.player.x, this.player.y] === this.house"

- name: in a game of its own, the snow hangs in the air
  file: solution-game.py
  check: snow
  whole: true
  edits: [{ from: "self.box.y += 8", to: "self.box.y + 8" }]
- name: in a game of its own, flakes pass through walls
  file: solution-game.py
  check: shelter
  edits: [{ from: " or self.box.collidelist(ROOFS) >= 0", to: "" }]
- name: in a game of its own, every second flake freezes a flower
  file: solution-game.py
  check: freezing
  edits: [{ from: "% 3", to: "% 2" }]
