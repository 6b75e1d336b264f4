format: 1
id: mobs
order: 1
title:
  ru: Ночная волна
  en: The night wave
summary:
  ru: Зомби, скелет и крипер нападают одинаково, а урон считают по-разному.
  en: A zombie, a skeleton and a creeper attack alike, yet each does its own damage.
ideas:
  - { ru: наследование, en: inheritance }
  - { ru: шаблонный метод, en: template method }
declares: [Mob, Zombie, Skeleton, Creeper, night_damage]
mentions: [creeper, night_damage]
mode: strict
