# Hearts, because OpenMoji has no pink circle.
title: {en: Colors, es: Los colores, fr: Les couleurs, de: Farben}
subject: language
age: 4
match_by: same
faces: together
copies: 2
standards: [L.K.1f]
question:
  en: Do you have …?
  es: ¿Tienes …?
  fr: As-tu … ?
  de: Hast du …?
"yes":
  en: Yes, here you are.
  es: ¡Sí, aquí tienes!
  fr: Oui, tiens.
  de: Ja, bitte schön.
sets:
  - picture: ❤️
    word: {en: red, es: rojo, fr: rouge, de: rot}
    ask: {en: a red heart, es: un corazón rojo, fr: un cœur rouge, de: ein rotes Herz}
  - picture: 🧡
    word: {en: orange, es: naranja, fr: orange, de: orange}
    ask: {en: an orange heart, es: un corazón naranja, fr: un cœur orange, de: ein oranges Herz}
  - picture: 💛
    word: {en: yellow, es: amarillo, fr: jaune, de: gelb}
    ask: {en: a yellow heart, es: un corazón amarillo, fr: un cœur jaune, de: ein gelbes Herz}
  - picture: 💚
    word: {en: green, es: verde, fr: vert, de: grün}
    ask: {en: a green heart, es: un corazón verde, fr: un cœur vert, de: ein grünes Herz}
  - picture: 💙
    word: {en: blue, es: azul, fr: bleu, de: blau}
    ask: {en: a blue heart, es: un corazón azul, fr: un cœur bleu, de: ein blaues Herz}
  - picture: 💜
    word: {en: purple, es: morado, fr: violet, de: lila}
    ask: {en: a purple heart, es: un corazón morado, fr: un cœur violet, de: ein lila Herz}
  - picture: 🩷
    word: {en: pink, es: rosa, fr: rose, de: rosa}
    ask: {en: a pink heart, es: un corazón rosa, fr: un cœur rose, de: ein rosa Herz}
  - picture: 🤎
    word: {en: brown, es: marrón, fr: marron, de: braun}
    ask: {en: a brown heart, es: un corazón marrón, fr: un cœur marron, de: ein braunes Herz}
  - picture: 🖤
    word: {en: black, es: negro, fr: noir, de: schwarz}
    ask: {en: a black heart, es: un corazón negro, fr: un cœur noir, de: ein schwarzes Herz}
  - picture: 🤍
    word: {en: white, es: blanco, fr: blanc, de: weiß}
    ask: {en: a white heart, es: un corazón blanco, fr: un cœur blanc, de: ein weißes Herz}
