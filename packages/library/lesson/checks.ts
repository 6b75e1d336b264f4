//!common
const nose = new Book("Нос", "Гоголь", 1836);
const viy = new Book("Вий", "Гоголь", 1835);

/** How it prints or, if that tells nothing of its books, what it keeps. */
function looks(library: Library): string {
  try {
    if (/\d|Нос/.test(String(library))) return String(library);
  } catch {
    // Printing has a check of its own.
  }
  const spread = (_: string, part: unknown) => (part instanceof Map ? [...part] : part);
  return JSON.stringify(library, spread);
}

//!id separate
//!hint.ru Массив вне класса или static один на все библиотеки. Каждой нужен свой.
//!hint.en An array outside the class, or a static one, is shared by all libraries. Each needs its own.
//!requires Book
//!requires Library
// check
const school = new Library("Школьная");
const atFirst = looks(school);
new Library("Городская").add(nose);
if (looks(school) !== atFirst) assertEqual(String(school), "Школьная (число книг: 0)");

//!id add
//!hint.ru add должен вернуть новую библиотеку со своим массивом книг: push меняет старый массив.
//!hint.en add must return a new library with an array of its own: push changes the old array.
//!requires Book
//!requires Library
// check
const city = new Library("Городская").add(nose);
assert(city instanceof Library);
const before = looks(city);
const larger = city.add(viy);
if (looks(city) !== before) assertEqual(String(city), "Городская (число книг: 1)");
assert(larger !== city);

//!id printing
//!hint.ru toString возвращает строку, например «Городская (число книг: 2)». Считается каждый экземпляр, а add сохраняет название.
//!hint.en toString returns a string such as "Городская (число книг: 2)". Every copy counts, and add keeps the name.
//!requires Book
//!requires Library
// check
/** Any wording will do that has the name, and no wrong count in place of a list of the books. */
function tells(library: Library, name: string, count: number): boolean {
  const text = String(library);
  const numbers = text.match(/\b\d{1,3}\b|undefined|NaN/g)?.map(Number) ?? [count];
  const hasName = text.toLowerCase().includes(name.toLowerCase());
  return hasName && (numbers.includes(count) || text.includes("Нос"));
}

const bare = new Library("Школьная");
if (!tells(bare, "Школьная", 0)) assertEqual(String(bare), "Школьная (число книг: 0)");
const stocked = new Library("Городская").add(nose).add(viy).add(nose);
if (!tells(stocked, "Городская", 3)) assertEqual(String(stocked), "Городская (число книг: 3)");

//!id greater
//!hint.ru compareTo больше нуля, если в этой библиотеке больше экземпляров, и равен 0, если их поровну.
//!hint.en compareTo is above zero if this library has more copies, and 0 if both have as many.
//!requires Book
//!requires Library
// check
const empty = new Library("Школьная");
const one = new Library("Сельская").add(nose);
assert(one.compareTo(empty) > 0);
assert(empty.compareTo(one) < 0);
assertEqual(one.compareTo(new Library("Городская").add(viy)), 0);
assert(new Library("Городская").add(viy).add(viy).compareTo(one) > 0);

//!id equal
//!hint.ru Сравнивайте название и автора каждой книги, а не число книг и не названия библиотек.
//!hint.en Compare each book's name and author, not the number of books or the libraries' names.
//!requires Book
//!requires Library
// check
const first = new Library("Городская").add(new Book("Нос", "Гоголь", 1836));
const second = new Library("Школьная").add(new Book("Нос", "Гоголь", 1836));
assertEqual(first.equals(second), true);
assertEqual(second.equals(first), true);
assertEqual(new Library("Сельская").equals(new Library("Школьная")), true);
assertEqual(first.equals(new Library("Городская")), false);
assertEqual(new Library("Городская").equals(first), false);
assertEqual(first.equals(new Library("Городская").add(new Book("Вий", "Гоголь", 1836))), false);
assertEqual(first.equals(new Library("Городская").add(new Book("Нос", "Блок", 1836))), false);

const two = first.add(new Book("Стихи", "Блок", 1836));
const mixedUp = new Library("Городская").add(new Book("Нос", "Блок", 1836));
assertEqual(two.equals(mixedUp.add(new Book("Стихи", "Гоголь", 1836))), false);
assertEqual(two.equals(second.add(new Book("Сказки", "Блок", 1836))), false);

//!id year
//!hint.ru Две книги одинаковы, если совпали название и автор, даже когда это разные объекты с разным годом.
//!hint.en Two books are the same if their names and authors match, even as separate objects with different years.
//!requires Book
//!requires Library
// check
const reprint = new Book("Нос", "Гоголь", 2015);
assertEqual(new Library("Городская").add(nose).equals(new Library("Городская").add(reprint)), true);

//!id order
//!hint.ru Не сравнивайте книги по номерам: посчитайте экземпляры каждой или сначала отсортируйте.
//!hint.en Do not compare the books place by place: count the copies of each, or sort them first.
//!requires Book
//!requires Library
// check
const inOrder = new Library("Городская").add(nose).add(viy);
assertEqual(inOrder.equals(new Library("Городская").add(viy).add(nose)), true);

const [a, b] = [new Book("Стихи", "Блок", 1910), new Book("Стихи", "Пушкин", 1910)];
const poems = new Library("Городская").add(a).add(b).add(a);
assertEqual(poems.equals(new Library("Городская").add(b).add(a).add(a)), true);

//!id copies
//!hint.ru Set и some не замечают повторов. Важно, сколько экземпляров у каждой книги.
//!hint.en Set and some do not see repeats. It matters how many copies each book has.
//!requires Book
//!requires Library
// check
const single = new Library("Городская").add(nose);
const double = new Library("Городская").add(nose).add(nose);
assertEqual(double.equals(single), false);
assertEqual(single.equals(double), false);
assertEqual(double.add(viy).equals(single.add(viy).add(viy)), false);
