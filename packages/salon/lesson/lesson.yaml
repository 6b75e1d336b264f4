format: 1
id: salon
order: 6
title:
  ru: Салон красоты
  en: The beauty salon
summary:
  ru: Мастер маникюра, парикмахер и барбер делают каждый свою работу.
  en: A manicurist, a hairdresser and a barber each do their own job.
ideas:
  - { ru: полиморфизм, en: polymorphism }
  - { ru: исключения, en: exceptions }
declares: [Human, Manicurist, Hairdresser, Barber]
mentions: [do_job, manicurist, hairdresser, barber]
