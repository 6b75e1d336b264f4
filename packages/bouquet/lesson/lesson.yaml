format: 1
id: bouquet
order: 10
title:
  ru: Букет
  en: The bouquet
summary:
  ru: Цветы складываются в букеты, а флорист ищет самый дорогой из подходящих.
  en: Flowers add up to bouquets, and a florist looks for the dearest that fits an order.
ideas:
  - { ru: перегрузка операторов, en: operator overloading }
  - { ru: композиция, en: composition }
declares: [Цветок, Букет, Flower, Bouquet, flowers.txt]
mentions: [bouquet, букет, buket, florist]
