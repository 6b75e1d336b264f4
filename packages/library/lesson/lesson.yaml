format: 1
id: library
order: 2
title:
  ru: Библиотека
  en: The library
summary:
  ru: Книги прибавляются к библиотеке плюсом, а библиотеки сравниваются между собой.
  en: Books join a library with a plus, and libraries compare with one another.
ideas:
  - { ru: перегрузка операторов, en: operator overloading }
  - { ru: равенство и порядок, en: equality and order }
declares: [Book, Library]
mentions: [library, libraries, books, библиотека, книги]
