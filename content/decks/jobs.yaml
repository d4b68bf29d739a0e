# Each word has the gender of the person in its drawing.
title: {en: Jobs, es: Las profesiones, fr: Les métiers, de: Berufe}
subject: language
age: 5
match_by: same
faces: together
copies: 2
standards: [L.K.1f]
question:
  en: Do you know …?
  es: ¿Conoces a …?
  fr: Connais-tu … ?
  de: Kennst du …?
"yes":
  en: Yes, I do. Here you are.
  es: Sí, claro. ¡Toma!
  fr: Oui, bien sûr. Tiens.
  de: Ja, klar. Bitte schön.
"no":
  en: No, I don’t.
  es: No, lo siento.
  fr: Non, je regrette.
  de: Nein, leider nicht.
sets:
  - picture: 👩‍🏫
    word: {en: teacher, es: maestra, fr: maîtresse, de: Lehrerin}
    ask: {en: a teacher, es: una maestra, fr: une maîtresse, de: eine Lehrerin}
  - picture: 👨‍⚕️
    word: {en: doctor, es: médico, fr: médecin, de: Arzt}
    ask: {en: a doctor, es: un médico, fr: un médecin, de: einen Arzt}
  - picture: 👨‍🌾
    word: {en: farmer, es: granjero, fr: fermier, de: Bauer}
    ask: {en: a farmer, es: un granjero, fr: un fermier, de: einen Bauern}
  - picture: 👨‍🍳
    word: {en: chef, es: cocinero, fr: cuisinier, de: Koch}
    ask: {en: a chef, es: un cocinero, fr: un cuisinier, de: einen Koch}
  - picture: 👨‍🚒
    word: {en: firefighter, es: bombero, fr: pompier, de: Feuerwehrmann}
    ask: {en: a firefighter, es: un bombero, fr: un pompier, de: einen Feuerwehrmann}
  - picture: 👮‍♀️
    word: {en: police officer, es: policía, fr: policière, de: Polizistin}
    ask: {en: a police officer, es: una policía, fr: une policière, de: eine Polizistin}
  - picture: 👷‍♂️
    word: {en: builder, es: albañil, fr: maçon, de: Bauarbeiter}
    ask: {en: a builder, es: un albañil, fr: un maçon, de: einen Bauarbeiter}
  - picture: 👩‍🔧
    word: {en: mechanic, es: mecánica, fr: mécanicienne, de: Mechanikerin}
    ask: {en: a mechanic, es: una mecánica, fr: une mécanicienne, de: eine Mechanikerin}
  - picture: 👨‍✈️
    word: {en: pilot, es: piloto, fr: pilote, de: Pilot}
    ask: {en: a pilot, es: un piloto, fr: un pilote, de: einen Piloten}
  - picture: 👩‍🚀
    word: {en: astronaut, es: astronauta, fr: astronaute, de: Astronautin}
    ask: {en: an astronaut, es: una astronauta, fr: une astronaute, de: eine Astronautin}
  - picture: 👩‍🔬
    word: {en: scientist, es: científica, fr: scientifique, de: Forscherin}
    ask: {en: a scientist, es: una científica, fr: une scientifique, de: eine Forscherin}
  - picture: 👩‍🎨
    word: {en: artist, es: pintora, fr: peintre, de: Malerin}
    ask: {en: an artist, es: una pintora, fr: une peintre, de: eine Malerin}
  - picture: 👩‍🎤
    word: {en: singer, es: cantante, fr: chanteuse, de: Sängerin}
    ask: {en: a singer, es: una cantante, fr: une chanteuse, de: eine Sängerin}
