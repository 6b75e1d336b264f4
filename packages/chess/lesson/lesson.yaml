format: 1
id: chess
order: 12
title:
  ru: Шахматы
  en: Chess
summary:
  ru: Двое играют в шахматы наугад, но по правилам, и записывают партию.
  en: Two players move at random, yet by the rules, and write their game down.
ideas:
  - { ru: абстрактный класс, en: abstract class }
  - { ru: полиморфизм, en: polymorphism }
  - { ru: композиция, en: composition }
declares: [King, Queen, Rook, Bishop, Knight, Pawn, Король, Ферзь, Ладья, Слон, Конь, Пешка]
mentions: [queen, rook, bishop, pawn, ферзь, ладья, пешка]
limits: { blockSeconds: 60, totalSeconds: 180, outputKb: 32768 }
