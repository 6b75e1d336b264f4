format: 1
id: rpsls
order: 11
title:
  ru: Камень, ножницы, бумага, ящерица, Спок
  en: Rock, paper, scissors, lizard, Spock
summary:
  ru: Десять правил игры умещаются в одно вычитание по модулю пять.
  en: The ten rules of the game fit into one subtraction modulo five.
ideas:
  - { ru: разбиение на функции, en: splitting into functions }
  - { ru: арифметика по модулю, en: modular arithmetic }
declares: [name_to_number, number_to_name, rpsls]
mentions: [rpsls, name_to_number, number_to_name, spock, спок]
