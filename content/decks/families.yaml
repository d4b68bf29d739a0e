title: {en: Everyday things, es: Cosas de cada día, fr: Autour de nous, de: Rund um uns}
subject: language
age: 5
standards: [L.K.1f]
sets:
  - picture: 🍎
    family: {en: Fruit, es: Frutas, fr: Fruits, de: Obst}
    word: {en: apple, es: manzana, fr: pomme, de: Apfel}
    ask: {en: the apple, es: la manzana, fr: la pomme, de: den Apfel}
  - picture: 🍌
    word: {en: banana, es: plátano, fr: banane, de: Banane}
    ask: {en: the banana, es: el plátano, fr: la banane, de: die Banane}
  - picture: 🍐
    word: {en: pear, es: pera, fr: poire, de: Birne}
    ask: {en: the pear, es: la pera, fr: la poire, de: die Birne}
  - picture: 🍋
    word: {en: lemon, es: limón, fr: citron, de: Zitrone}
    ask: {en: the lemon, es: el limón, fr: le citron, de: die Zitrone}
  - picture: 🥕
    family: {en: Garden, es: Huerto, fr: Potager, de: Gemüse}
    word: {en: carrot, es: zanahoria, fr: carotte, de: Möhre}
    ask: {en: the carrot, es: la zanahoria, fr: la carotte, de: die Möhre}
  - picture: 🍅
    word: {en: tomato, es: tomate, fr: tomate, de: Tomate}
    ask: {en: the tomato, es: el tomate, fr: la tomate, de: die Tomate}
  - picture: 🌽
    word: {en: corn, es: maíz, fr: maïs, de: Mais}
    ask: {en: the corn, es: el maíz, fr: le maïs, de: den Mais}
  - picture: 🥔
    word: {en: potato, es: papa, fr: pomme de terre, de: Kartoffel}
    ask: {en: the potato, es: la papa, fr: la pomme de terre, de: die Kartoffel}
  - picture: 🐋
    family: {en: Sea, es: Mar, fr: Mer, de: Meer}
    word: {en: whale, es: ballena, fr: baleine, de: Wal}
    ask: {en: the whale, es: la ballena, fr: la baleine, de: den Wal}
  - picture: 🦀
    word: {en: crab, es: cangrejo, fr: crabe, de: Krabbe}
    ask: {en: the crab, es: el cangrejo, fr: le crabe, de: die Krabbe}
  - picture: 🦈
    word: {en: shark, es: tiburón, fr: requin, de: Hai}
    ask: {en: the shark, es: el tiburón, fr: le requin, de: den Hai}
  - picture: 🐬
    word: {en: dolphin, es: delfín, fr: dauphin, de: Delfin}
    ask: {en: the dolphin, es: el delfín, fr: le dauphin, de: den Delfin}
  - picture: ☀️
    family: {en: Sky, es: Cielo, fr: Ciel, de: Himmel}
    word: {en: sun, es: sol, fr: soleil, de: Sonne}
    ask: {en: the sun, es: el sol, fr: le soleil, de: die Sonne}
  - picture: 🌙
    word: {en: moon, es: luna, fr: lune, de: Mond}
    ask: {en: the moon, es: la luna, fr: la lune, de: den Mond}
  - picture: ⭐
    word: {en: star, es: estrella, fr: étoile, de: Stern}
    ask: {en: the star, es: la estrella, fr: l’étoile, de: den Stern}
  - picture: ☁️
    word: {en: cloud, es: nube, fr: nuage, de: Wolke}
    ask: {en: the cloud, es: la nube, fr: le nuage, de: die Wolke}
  - picture: 🥁
    family: {en: Music, es: Música, fr: Musique, de: Musik}
    word: {en: drum, es: tambor, fr: tambour, de: Trommel}
    ask: {en: the drum, es: el tambor, fr: le tambour, de: die Trommel}
  - picture: 🎸
    word: {en: guitar, es: guitarra, fr: guitare, de: Gitarre}
    ask: {en: the guitar, es: la guitarra, fr: la guitare, de: die Gitarre}
  - picture: 🎺
    word: {en: trumpet, es: trompeta, fr: trompette, de: Trompete}
    ask: {en: the trumpet, es: la trompeta, fr: la trompette, de: die Trompete}
  - picture: 🎻
    word: {en: violin, es: violín, fr: violon, de: Geige}
    ask: {en: the violin, es: el violín, fr: le violon, de: die Geige}
  - picture: 🚌
    family: {en: Travel, es: Transportes, fr: Transports, de: Fahrzeuge}
    word: {en: bus, es: autobús, fr: bus, de: Bus}
    ask: {en: the bus, es: el autobús, fr: le bus, de: den Bus}
  - picture: 🚂
    word: {en: train, es: tren, fr: train, de: Zug}
    ask: {en: the train, es: el tren, fr: le train, de: den Zug}
  - picture: ⛵
    word: {en: boat, es: barco, fr: bateau, de: Boot}
    ask: {en: the boat, es: el barco, fr: le bateau, de: das Boot}
  - picture: 🚲
    word: {en: bike, es: bici, fr: vélo, de: Fahrrad}
    ask: {en: the bike, es: la bici, fr: le vélo, de: das Fahrrad}
  - picture: 🎩
    family: {en: Clothes, es: Ropa, fr: Habits, de: Kleidung}
    word: {en: hat, es: sombrero, fr: chapeau, de: Hut}
    ask: {en: the hat, es: el sombrero, fr: le chapeau, de: den Hut}
  - picture: 🧦
    word: {en: sock, es: calcetín, fr: chaussette, de: Socke}
    ask: {en: the sock, es: el calcetín, fr: la chaussette, de: die Socke}
  - picture: 👗
    word: {en: dress, es: vestido, fr: robe, de: Kleid}
    ask: {en: the dress, es: el vestido, fr: la robe, de: das Kleid}
  - picture: 👢
    word: {en: boot, es: bota, fr: botte, de: Stiefel}
    ask: {en: the boot, es: la bota, fr: la botte, de: den Stiefel}
  - picture: ✏️
    family: {en: School, es: Escuela, fr: École, de: Schule}
    word: {en: pencil, es: lápiz, fr: crayon, de: Stift}
    ask: {en: the pencil, es: el lápiz, fr: le crayon, de: den Stift}
  - picture: 📏
    word: {en: ruler, es: regla, fr: règle, de: Lineal}
    ask: {en: the ruler, es: la regla, fr: la règle, de: das Lineal}
  - picture: 🎒
    word: {en: bag, es: mochila, fr: cartable, de: Ranzen}
    ask: {en: the bag, es: la mochila, fr: le cartable, de: den Ranzen}
  - picture: 🔔
    word: {en: bell, es: campana, fr: cloche, de: Glocke}
    ask: {en: the bell, es: la campana, fr: la cloche, de: die Glocke}
