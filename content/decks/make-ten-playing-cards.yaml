title:
  en: Make ten, with playing cards
  es: Amigos del 10, con naipes
  fr: Compléments à 10, cartes à jouer
  de: Verliebte Zahlen, mit Spielkarten
subject: maths
age: 6
sum: 10
cards: playing
