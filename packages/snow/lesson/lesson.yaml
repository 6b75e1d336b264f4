format: 1
id: snow
order: 14
title:
  ru: Сквозь снег
  en: Through the snow
summary:
  ru: Донесите букет до дома сквозь снегопад, пока не замёрзли все цветы.
  en: Carry a bouquet to the house through the snowfall before every flower freezes.
ideas:
  - { ru: композиция, en: composition }
  - { ru: игровой цикл, en: game loop }
  - { ru: инкапсуляция, en: encapsulation }
declares: [Player, Snowflake, Wall, Game]
mentions: [snowflake, snowflakes, flake, flakes, снежинка]
