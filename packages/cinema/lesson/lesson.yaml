format: 1
id: cinema
order: 5
title:
  ru: Кино
  en: The cinema
summary:
  ru: Фильмы, мультфильмы и аниме знают, кому их можно смотреть.
  en: Films, cartoons and anime know who is old enough to watch them.
ideas:
  - { ru: наследование, en: inheritance }
  - { ru: конструктор предка, en: the parent constructor }
declares: [Human, Movie, Cartoon, Anime]
mentions: [is_allowed, age_rating, cartoon, anime]
