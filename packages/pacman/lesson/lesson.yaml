format: 1
id: pacman
order: 13
title:
  ru: Пакман
  en: Pac-Man
summary:
  ru: Кругляш ест и растёт, а в лабиринте за ним по-своему охотится каждое привидение.
  en: A round hero eats and grows, and in the maze each ghost hunts him in its own way.
ideas:
  - { ru: взаимодействие объектов, en: collaborating objects }
  - { ru: игровой цикл, en: game loop }
  - { ru: полиморфизм, en: polymorphism }
declares: [Pacman, Pellet, Game]
mentions: [pacman, pellet, пакман]
