title: {en: Animals, es: Animales, fr: Les animaux, de: Tiere}
subject: language
age: 4
copies: 2
standards: [L.K.1f]
match_by: same
sets:
  - picture: 🐈
    word: {en: cat, es: gato, fr: chat, de: Katze}
    ask: {en: a cat, es: un gato, fr: un chat, de: eine Katze}
  - picture: 🐕
    word: {en: dog, es: perro, fr: chien, de: Hund}
    ask: {en: a dog, es: un perro, fr: un chien, de: einen Hund}
  - picture: 🐄
    word: {en: cow, es: vaca, fr: vache, de: Kuh}
    ask: {en: a cow, es: una vaca, fr: une vache, de: eine Kuh}
  - picture: 🐖
    word: {en: pig, es: cerdo, fr: cochon, de: Schwein}
    ask: {en: a pig, es: un cerdo, fr: un cochon, de: ein Schwein}
  - picture: 🐎
    word: {en: horse, es: caballo, fr: cheval, de: Pferd}
    ask: {en: a horse, es: un caballo, fr: un cheval, de: ein Pferd}
  - picture: 🐑
    word: {en: sheep, es: oveja, fr: mouton, de: Schaf}
    ask: {en: a sheep, es: una oveja, fr: un mouton, de: ein Schaf}
  - picture: 🦆
    word: {en: duck, es: pato, fr: canard, de: Ente}
    ask: {en: a duck, es: un pato, fr: un canard, de: eine Ente}
  - picture: 🐇
    word: {en: rabbit, es: conejo, fr: lapin, de: Kaninchen}
    ask: {en: a rabbit, es: un conejo, fr: un lapin, de: ein Kaninchen}
  - picture: 🐁
    word: {en: mouse, es: ratón, fr: souris, de: Maus}
    ask: {en: a mouse, es: un ratón, fr: une souris, de: eine Maus}
  - picture: 🐸
    word: {en: frog, es: rana, fr: grenouille, de: Frosch}
    ask: {en: a frog, es: una rana, fr: une grenouille, de: einen Frosch}
  - picture: 🐟
    word: {en: fish, es: pez, fr: poisson, de: Fisch}
    ask: {en: a fish, es: un pez, fr: un poisson, de: einen Fisch}
  - picture: 🦉
    word: {en: owl, es: búho, fr: hibou, de: Eule}
    ask: {en: an owl, es: un búho, fr: un hibou, de: eine Eule}
  - picture: 🦊
    word: {en: fox, es: zorro, fr: renard, de: Fuchs}
    ask: {en: a fox, es: un zorro, fr: un renard, de: einen Fuchs}
  - picture: 🦁
    word: {en: lion, es: león, fr: lion, de: Löwe}
    ask: {en: a lion, es: un león, fr: un lion, de: einen Löwen}
  - picture: 🐘
    word: {en: elephant, es: elefante, fr: éléphant, de: Elefant}
    ask: {en: an elephant, es: un elefante, fr: un éléphant, de: einen Elefanten}
  - picture: 🐒
    word: {en: monkey, es: mono, fr: singe, de: Affe}
    ask: {en: a monkey, es: un mono, fr: un singe, de: einen Affen}
  - picture: 🐢
    word: {en: turtle, es: tortuga, fr: tortue, de: Schildkröte}
    ask: {en: a turtle, es: una tortuga, fr: une tortue, de: eine Schildkröte}
  - picture: 🐝
    word: {en: bee, es: abeja, fr: abeille, de: Biene}
    ask: {en: a bee, es: una abeja, fr: une abeille, de: eine Biene}
