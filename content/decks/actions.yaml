title: {en: Actions, es: Acciones, fr: Les actions, de: Tätigkeiten}
subject: language
age: 5
match_by: same
faces: together
copies: 2
standards: [L.K.1f]
question:
  en: Can you …?
  es: ¿Sabes …?
  fr: Sais-tu … ?
  de: Kannst du …?
"yes":
  en: Yes, I can. Here you are.
  es: Sí, sé hacerlo. ¡Toma!
  fr: Oui, je sais le faire. Tiens.
  de: Ja, das kann ich. Bitte schön.
"no":
  en: No, I can’t.
  es: No, no sé hacerlo.
  fr: Non, je ne sais pas le faire.
  de: Nein, das kann ich nicht.
sets:
  - picture: 🏊
    word: {en: swim, es: nadar, fr: nager, de: schwimmen}
  - picture: 🏃
    word: {en: run, es: correr, fr: courir, de: rennen}
  - picture: 🕺
    word: {en: dance, es: bailar, fr: danser, de: tanzen}
  - picture: 🧗
    word: {en: climb, es: escalar, fr: grimper, de: klettern}
  - picture: ⛷️
    word: {en: ski, es: esquiar, fr: skier, de: Ski fahren}
  - picture: 🚴
    word: {en: ride a bike, es: montar en bici, fr: faire du vélo, de: Rad fahren}
  - picture: 🎤
    word: {en: sing, es: cantar, fr: chanter, de: singen}
  - picture: 📖
    word: {en: read, es: leer, fr: lire, de: lesen}
  - picture: ✍️
    word: {en: write, es: escribir, fr: écrire, de: schreiben}
  - picture: 🎨
    word: {en: paint, es: pintar, fr: peindre, de: malen}
  - picture: 🧑‍🍳
    word: {en: cook, es: cocinar, fr: cuisiner, de: kochen}
  - picture: 🎸
    word: {en: play the guitar, es: tocar la guitarra, fr: jouer de la guitare, de: Gitarre spielen}
