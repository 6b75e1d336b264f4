format: 1
id: rational
order: 3
title:
  ru: Рациональные числа
  en: Rational numbers
summary:
  ru: Точные дроби, которые складываются, вычитаются, умножаются и делятся.
  en: Exact fractions that add, subtract, multiply and divide.
ideas:
  - { ru: перегрузка операторов, en: operator overloading }
  - { ru: инвариант класса, en: class invariant }
declares: [Rational]
mentions: [rational, numerator, denominator, gcd, числитель, знаменатель]
