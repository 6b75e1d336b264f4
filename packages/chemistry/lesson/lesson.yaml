format: 1
id: chemistry
order: 7
title:
  ru: Химия
  en: Chemistry
summary:
  ru: Кислоты, основания, соли и индикаторы вступают в реакции через плюс.
  en: Acids, bases, salts and indicators react through a plus.
ideas:
  - { ru: перегрузка операторов, en: operator overloading }
  - { ru: двойная диспетчеризация, en: double dispatch }
declares: [Acid, Base, Salt, Water, Phenolphthalein, Litmus, MethylOrange]
mentions: [acid, litmus, phenolphthalein, кислота, лакмус]
