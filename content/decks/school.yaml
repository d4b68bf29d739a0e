title: {en: At school, es: En la escuela, fr: À l’école, de: In der Schule}
subject: language
age: 5
match_by: same
faces: together
copies: 2
standards: [L.K.1f]
question:
  en: Can I borrow …?
  es: ¿Me prestas …?
  fr: Peux-tu me prêter … ?
  de: Leihst du mir …?
"yes":
  en: Yes, here you are.
  es: ¡Sí, aquí tienes!
  fr: Oui, tiens.
  de: Ja, bitte schön.
sets:
  - picture: ✏️
    word: {en: pencil, es: lápiz, fr: crayon, de: Bleistift}
    ask: {en: a pencil, es: un lápiz, fr: un crayon, de: einen Bleistift}
  - picture: 🖊️
    word: {en: pen, es: bolígrafo, fr: stylo, de: Kuli}
    ask: {en: a pen, es: un bolígrafo, fr: un stylo, de: einen Kuli}
  - picture: 🖌️
    word: {en: paintbrush, es: pincel, fr: pinceau, de: Pinsel}
    ask: {en: a paintbrush, es: un pincel, fr: un pinceau, de: einen Pinsel}
  - picture: 📏
    word: {en: ruler, es: regla, fr: règle, de: Lineal}
    ask: {en: a ruler, es: una regla, fr: une règle, de: ein Lineal}
  - picture: ✂️
    word: {en: scissors, es: tijeras, fr: ciseaux, de: Schere}
    ask: {en: some scissors, es: unas tijeras, fr: des ciseaux, de: eine Schere}
  - picture: 📖
    word: {en: book, es: libro, fr: livre, de: Buch}
    ask: {en: a book, es: un libro, fr: un livre, de: ein Buch}
  - picture: 📒
    word: {en: notebook, es: cuaderno, fr: cahier, de: Heft}
    ask: {en: a notebook, es: un cuaderno, fr: un cahier, de: ein Heft}
  - picture: 🎒
    word: {en: backpack, es: mochila, fr: sac à dos, de: Rucksack}
    ask: {en: a backpack, es: una mochila, fr: un sac à dos, de: einen Rucksack}
  - picture: 🖥️
    word: {en: computer, es: computadora, fr: ordinateur, de: Computer}
    ask: {en: a computer, es: una computadora, fr: un ordinateur, de: einen Computer}
  - picture: 🪑
    word: {en: chair, es: silla, fr: chaise, de: Stuhl}
    ask: {en: a chair, es: una silla, fr: une chaise, de: einen Stuhl}
  - picture: 🗺️
    word: {en: map, es: mapa, fr: carte du monde, de: Landkarte}
    ask: {en: a map, es: un mapa, fr: une carte du monde, de: eine Landkarte}
