title: {en: Make ten, es: Amigos del 10, fr: Compléments à 10, de: Verliebte Zahlen}
subject: maths
age: 6
sum: 10
cards: playing
