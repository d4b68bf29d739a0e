title: {en: The body, es: El cuerpo, fr: Le corps, de: Der Körper}
subject: language
age: 5
match_by: same
faces: together
copies: 2
standards: [L.K.1f]
question:
  en: Does … hurt?
  es: ¿Te duele …?
  fr: As-tu mal … ?
  de: Tut dir … weh?
"yes":
  en: Yes, it does. Here you are.
  es: Sí, me duele. ¡Toma!
  fr: Oui, j’ai mal. Tiens.
  de: Ja, ein bisschen. Bitte schön.
"no":
  en: No, it doesn’t.
  es: No, no me duele.
  fr: Non, je n’ai pas mal.
  de: Nein, zum Glück nicht.
sets:
  - picture: 👁️
    word: {en: eye, es: ojo, fr: œil, de: Auge}
    ask: {en: your eye, es: el ojo, fr: à l’œil, de: das Auge}
  - picture: 👂
    word: {en: ear, es: oreja, fr: oreille, de: Ohr}
    ask: {en: your ear, es: la oreja, fr: à l’oreille, de: das Ohr}
  - picture: 👃
    word: {en: nose, es: nariz, fr: nez, de: Nase}
    ask: {en: your nose, es: la nariz, fr: au nez, de: die Nase}
  - picture: 👄
    word: {en: mouth, es: boca, fr: bouche, de: Mund}
    ask: {en: your mouth, es: la boca, fr: à la bouche, de: der Mund}
  - picture: 👅
    word: {en: tongue, es: lengua, fr: langue, de: Zunge}
    ask: {en: your tongue, es: la lengua, fr: à la langue, de: die Zunge}
  - picture: 🦷
    word: {en: tooth, es: diente, fr: dent, de: Zahn}
    ask: {en: your tooth, es: un diente, fr: à une dent, de: ein Zahn}
  - picture: 💪
    word: {en: arm, es: brazo, fr: bras, de: Arm}
    ask: {en: your arm, es: el brazo, fr: au bras, de: der Arm}
  - picture: 🖐️
    word: {en: hand, es: mano, fr: main, de: Hand}
    ask: {en: your hand, es: la mano, fr: à la main, de: die Hand}
  - picture: ☝️
    word: {en: finger, es: dedo, fr: doigt, de: Finger}
    ask: {en: your finger, es: el dedo, fr: au doigt, de: der Finger}
  - picture: 🦵
    word: {en: leg, es: pierna, fr: jambe, de: Bein}
    ask: {en: your leg, es: la pierna, fr: à la jambe, de: das Bein}
  - picture: 🦶
    word: {en: foot, es: pie, fr: pied, de: Fuß}
    ask: {en: your foot, es: el pie, fr: au pied, de: der Fuß}
