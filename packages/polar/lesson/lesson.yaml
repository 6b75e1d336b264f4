format: 1
id: polar
order: 4
title:
  ru: Полярные координаты
  en: Polar coordinates
summary:
  ru: Точки, заданные расстоянием и углом, складываются как векторы.
  en: Points given by a distance and an angle add up as vectors.
ideas:
  - { ru: перегрузка операторов, en: operator overloading }
  - { ru: равенство с допуском, en: equality with a tolerance }
declares: [Point]
mentions: [phi, fi, φ, theta, angle, polar, угол, cos, atan2, radians]
