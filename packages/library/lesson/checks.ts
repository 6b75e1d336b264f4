//!common
const BOOK = lab.tupleOf(lab.choice("Стихи", "Сказки", "Письма"), lab.choice("Пушкин", "Блок"));

function libraryOf(books: string[][], name = "Городская", year = 2000) {
  let library = new Library(name);
  for (const [title, author] of books) library = library.add(new Book(title, author, year));
  return library;
}

//!id add
//!name.ru add даёт новую библиотеку, а старую не меняет
//!name.en add makes a new library and leaves the old one alone
//!hint.ru add должен вернуть новую библиотеку со своим массивом книг: push меняет старый массив.
//!hint.en add must return a new library with an array of its own: push changes the old array.
//!points 3
//!requires Book
//!requires Library
// check
lab.law({ books: lab.listOf(BOOK, 0, 4) }, ({ books }) => {
  const library = libraryOf(books);
  const before = String(library);
  const larger = library.add(new Book("Стихи", "Пушкин", 1826));
  assert(larger instanceof Library);
  assertEqual(String(library), before);
  assert(larger !== library);
});

//!id printing
//!name.ru Печать: название и число книг
//!name.en Printing: the name and the number of books
//!hint.ru toString возвращает строку вида «Городская (число книг: 2)». Считается каждый экземпляр, а add сохраняет название.
//!hint.en toString returns a string like "Городская (число книг: 2)". Every copy counts, and add keeps the name.
//!points 2
//!requires Book
//!requires Library
// check
lab.law(
  { name: lab.choice("Городская", "Школьная"), books: lab.listOf(BOOK, 0, 12) },
  ({ name, books }) => {
    assertEqual(String(libraryOf(books, name)), `${name} (число книг: ${books.length})`);
  },
);

//!id greater
//!name.ru Больше та, где больше книг
//!name.en The one with more books is greater
//!hint.ru compareTo больше нуля, если в этой библиотеке больше экземпляров, и равен 0, если их поровну.
//!hint.en compareTo is above zero if this library has more copies, and 0 if both have as many.
//!points 2
//!requires Book
//!requires Library
// check
lab.law({ ours: lab.listOf(BOOK), theirs: lab.listOf(BOOK) }, ({ ours, theirs }) => {
  const [a, b] = [libraryOf(ours), libraryOf(theirs, "Школьная")];
  assertEqual(Math.sign(a.compareTo(b)), Math.sign(ours.length - theirs.length));
});

//!id equal
//!name.ru Равны библиотеки с одними и теми же книгами
//!name.en Libraries with the same books are equal
//!hint.ru Сравнивайте название и автора каждой книги, а не число книг и не названия библиотек.
//!hint.en Compare each book's name and author, not the number of books or the libraries' names.
//!points 2
//!requires Book
//!requires Library
// check
lab.law({ ours: lab.listOf(BOOK, 0, 1), theirs: lab.listOf(BOOK, 0, 1) }, ({ ours, theirs }) => {
  const [a, b] = [libraryOf(ours), libraryOf(theirs, "Школьная")];
  assertEqual(a.equals(b), String(ours) === String(theirs));
});
const shelf = libraryOf([
  ["Стихи", "Пушкин"],
  ["Сказки", "Блок"],
]);
const mixedUp = libraryOf([
  ["Стихи", "Блок"],
  ["Сказки", "Пушкин"],
]);
assertEqual(shelf.equals(mixedUp), false);

//!id year
//!name.ru Год издания на равенство не влияет
//!name.en The year plays no part in equality
//!hint.ru Две книги одинаковы, если совпали название и автор, даже когда это разные объекты с разным годом.
//!hint.en Two books are the same if their names and authors match, even as separate objects with different years.
//!requires Book
//!requires Library
// check
const early = new Library("Городская").add(new Book("Нос", "Гоголь", 1836));
const late = new Library("Городская").add(new Book("Нос", "Гоголь", 2015));
assertEqual(early.equals(late), true);

//!id order
//!name.ru Порядок книг на равенство не влияет
//!name.en The books' order plays no part in equality
//!hint.ru Не сравнивайте книги по номерам: посчитайте экземпляры каждой или сначала отсортируйте.
//!hint.en Do not compare the books place by place: count the copies of each, or sort them first.
//!requires Book
//!requires Library
// check
lab.law({ books: lab.listOf(BOOK, 0, 5) }, ({ books }) => {
  assertEqual(libraryOf(books).equals(libraryOf(books.toReversed())), true);
});

//!id copies
//!name.ru В равных библиотеках экземпляров поровну
//!name.en Equal libraries have as many copies of each book
//!hint.ru Set и some не замечают повторов. Важно, сколько экземпляров у каждой книги.
//!hint.en Set and some do not see repeats. It matters how many copies each book has.
//!requires Book
//!requires Library
// check
lab.law({ books: lab.listOf(BOOK, 1, 4) }, ({ books }) => {
  const [first, last] = [books[0], books[books.length - 1]];
  const [a, b] = [libraryOf([...books, first]), libraryOf([...books, last])];
  assertEqual(a.equals(libraryOf(books)), false);
  assertEqual(libraryOf(books).equals(a), false);
  assertEqual(a.equals(b), String(first) === String(last));
});
