title: {en: Clothes, es: La ropa, fr: Les vêtements, de: Kleidung}
subject: language
age: 5
match_by: same
faces: together
copies: 2
standards: [L.K.1f]
question:
  en: Do you have … in your suitcase?
  es: ¿Tienes … en la maleta?
  fr: As-tu … dans ta valise ?
  de: Hast du … im Koffer?
"yes":
  en: Yes, here you are.
  es: ¡Sí, aquí tienes!
  fr: Oui, tiens.
  de: Ja, bitte schön.
sets:
  - picture: 👕
    word: {en: T-shirt, es: camiseta, fr: tee-shirt, de: T-Shirt}
    ask: {en: a T-shirt, es: una camiseta, fr: un tee-shirt, de: ein T-Shirt}
  - picture: 👖
    word: {en: jeans, es: pantalón, fr: pantalon, de: Hose}
    ask: {en: jeans, es: un pantalón, fr: un pantalon, de: eine Hose}
  - picture: 🩳
    word: {en: shorts, es: pantalón corto, fr: short, de: kurze Hose}
    ask: {en: shorts, es: un pantalón corto, fr: un short, de: eine kurze Hose}
  - picture: 👗
    word: {en: dress, es: vestido, fr: robe, de: Kleid}
    ask: {en: a dress, es: un vestido, fr: une robe, de: ein Kleid}
  - picture: 🧥
    word: {en: coat, es: abrigo, fr: manteau, de: Mantel}
    ask: {en: a coat, es: un abrigo, fr: un manteau, de: einen Mantel}
  - picture: 🧣
    word: {en: scarf, es: bufanda, fr: écharpe, de: Schal}
    ask: {en: a scarf, es: una bufanda, fr: une écharpe, de: einen Schal}
  - picture: 🧤
    word: {en: mittens, es: guantes, fr: moufles, de: Handschuhe}
    ask: {en: mittens, es: guantes, fr: des moufles, de: Handschuhe}
  - picture: 🧦
    word: {en: socks, es: calcetines, fr: chaussettes, de: Socken}
    ask: {en: socks, es: calcetines, fr: des chaussettes, de: Socken}
  - picture: 👟
    word: {en: shoe, es: zapato, fr: chaussure, de: Schuh}
    ask: {en: shoes, es: zapatos, fr: des chaussures, de: Schuhe}
  - picture: 👢
    word: {en: boot, es: bota, fr: botte, de: Stiefel}
    ask: {en: boots, es: botas, fr: des bottes, de: Stiefel}
  - picture: 👒
    word: {en: hat, es: sombrero, fr: chapeau, de: Hut}
    ask: {en: a hat, es: un sombrero, fr: un chapeau, de: einen Hut}
  - picture: 🧢
    word: {en: cap, es: gorra, fr: casquette, de: Kappe}
    ask: {en: a cap, es: una gorra, fr: une casquette, de: eine Kappe}
