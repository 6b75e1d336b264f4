format: 1
id: snowman
order: 9
title:
  ru: Снеговик
  en: The snowman
summary:
  ru: Исполнитель знает две команды, «катать» и «положить», и лепит по ним снеговиков.
  en: A builder knows two commands, to roll and to place, and makes snowmen by them.
ideas:
  - { ru: композиция, en: composition }
  - { ru: состояние объекта, en: object state }
declares: [СнежныйКом, Снеговик, Исполнитель, Snowball, Snowman, snowman.txt]
mentions: [snowman, снеговик, snowmen, катать]
