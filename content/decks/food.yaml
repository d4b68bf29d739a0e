# Every Spanish food is singular, so that “gusta” fits them all.
title: {en: Food, es: La comida, fr: Les aliments, de: Essen}
subject: language
age: 5
match_by: same
faces: together
copies: 2
standards: [L.K.1f]
question:
  en: Do you like …?
  es: ¿Te gusta …?
  fr: Aimes-tu … ?
  de: Magst du …?
"yes":
  en: Yes, I do. Here you are.
  es: Sí, me gusta. ¡Toma!
  fr: Oui, j’aime ça. Tiens.
  de: Ja, sehr. Bitte schön.
"no":
  en: No, I don’t.
  es: No, no me gusta.
  fr: Non, je n’aime pas ça.
  de: Nein, nicht so gern.
sets:
  - picture: 🍎
    word: {en: apple, es: manzana, fr: pomme, de: Apfel}
    ask: {en: apples, es: la manzana, fr: les pommes, de: Äpfel}
  - picture: 🍌
    word: {en: banana, es: plátano, fr: banane, de: Banane}
    ask: {en: bananas, es: el plátano, fr: les bananes, de: Bananen}
  - picture: 🍉
    word: {en: watermelon, es: sandía, fr: pastèque, de: Wassermelone}
    ask: {en: watermelon, es: la sandía, fr: la pastèque, de: Wassermelone}
  - picture: 🥕
    word: {en: carrot, es: zanahoria, fr: carotte, de: Karotte}
    ask: {en: carrots, es: la zanahoria, fr: les carottes, de: Karotten}
  - picture: 🥦
    word: {en: broccoli, es: brócoli, fr: brocoli, de: Brokkoli}
    ask: {en: broccoli, es: el brócoli, fr: le brocoli, de: Brokkoli}
  - picture: 🥖
    word: {en: bread, es: pan, fr: pain, de: Brot}
    ask: {en: bread, es: el pan, fr: le pain, de: Brot}
  - picture: 🧀
    word: {en: cheese, es: queso, fr: fromage, de: Käse}
    ask: {en: cheese, es: el queso, fr: le fromage, de: Käse}
  - picture: 🍕
    word: {en: pizza, es: pizza, fr: pizza, de: Pizza}
    ask: {en: pizza, es: la pizza, fr: la pizza, de: Pizza}
  - picture: 🍝
    word: {en: pasta, es: pasta, fr: pâtes, de: Nudeln}
    ask: {en: pasta, es: la pasta, fr: les pâtes, de: Nudeln}
  - picture: 🥗
    word: {en: salad, es: ensalada, fr: salade, de: Salat}
    ask: {en: salad, es: la ensalada, fr: la salade, de: Salat}
  - picture: 🍦
    word: {en: ice cream, es: helado, fr: glace, de: Eis}
    ask: {en: ice cream, es: el helado, fr: la glace, de: Eis}
  - picture: 🍫
    word: {en: chocolate, es: chocolate, fr: chocolat, de: Schokolade}
    ask: {en: chocolate, es: el chocolate, fr: le chocolat, de: Schokolade}
