format: 1
id: pie
order: 8
title:
  ru: Пирог
  en: The pie
summary:
  ru: Найти ближайший магазин, где есть всё по рецепту, и узнать цену покупки.
  en: Find the nearest shop that has all of a recipe, and what the shopping costs.
ideas:
  - { ru: моделирование предметной области, en: domain modelling }
  - { ru: объекты из файла, en: objects from a file }
declares: [Рецепт, Магазин, Recipe, Shop, recipe.txt, shops.txt]
mentions: [recipe, рецепт, ingredients, ингредиенты]
