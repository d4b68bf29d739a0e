title: {en: Make ten, es: Amigos del 10, fr: Compléments à 10, de: Verliebte Zahlen}
sum: 10
cards: playing
