# One question fits all the words in each language, which “Is it …?” does not.
title: {en: Weather, es: El tiempo, fr: La météo, de: Das Wetter}
subject: language
age: 5
match_by: same
faces: together
copies: 2
standards: [L.K.1f]
question:
  en: Will we have … tomorrow?
  es: ¿Tendremos … mañana?
  fr: Aurons-nous … demain ?
  de: Bekommen wir morgen …?
"yes":
  en: Yes, I think so. Here you are.
  es: Creo que sí. ¡Toma!
  fr: Oui, je crois. Tiens.
  de: Ja, ich glaube schon. Bitte schön.
"no":
  en: No, I don’t think so.
  es: Creo que no.
  fr: Non, je ne crois pas.
  de: Nein, ich glaube nicht.
sets:
  - picture: ☀️
    word: {en: sun, es: sol, fr: soleil, de: Sonne}
    ask: {en: sun, es: sol, fr: du soleil, de: Sonne}
  - picture: ☁️
    word: {en: cloud, es: nube, fr: nuage, de: Wolke}
    ask: {en: clouds, es: nubes, fr: des nuages, de: Wolken}
  - picture: 🌧️
    word: {en: rain, es: lluvia, fr: pluie, de: Regen}
    ask: {en: rain, es: lluvia, fr: de la pluie, de: Regen}
  - picture: ❄️
    word: {en: snow, es: nieve, fr: neige, de: Schnee}
    ask: {en: snow, es: nieve, fr: de la neige, de: Schnee}
  - picture: 🌬️
    word: {en: wind, es: viento, fr: vent, de: Wind}
    ask: {en: wind, es: viento, fr: du vent, de: Wind}
  - picture: ⚡
    word: {en: lightning, es: rayo, fr: éclair, de: Blitz}
    ask: {en: lightning, es: rayos, fr: des éclairs, de: Blitze}
  - picture: 🌈
    word: {en: rainbow, es: arcoíris, fr: arc-en-ciel, de: Regenbogen}
    ask: {en: a rainbow, es: un arcoíris, fr: un arc-en-ciel, de: einen Regenbogen}
  - picture: 🌪️
    word: {en: tornado, es: tornado, fr: tornade, de: Tornado}
    ask: {en: a tornado, es: un tornado, fr: une tornade, de: einen Tornado}
  - picture: 🧊
    word: {en: ice, es: hielo, fr: glace, de: Eis}
    ask: {en: ice, es: hielo, fr: de la glace, de: Eis}
  - picture: 🥵
    word: {en: hot, es: calor, fr: chaud, de: heiß}
    ask: {en: hot weather, es: calor, fr: chaud, de: heißes Wetter}
  - picture: 🥶
    word: {en: cold, es: frío, fr: froid, de: kalt}
    ask: {en: cold weather, es: frío, fr: froid, de: kaltes Wetter}
