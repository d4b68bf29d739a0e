title: {en: Transport, es: Los transportes, fr: Les transports, de: Fahrzeuge}
subject: language
age: 5
match_by: same
faces: together
copies: 2
standards: [L.K.1f]
question:
  en: Do you go to school …?
  es: ¿Vas a la escuela …?
  fr: Vas-tu à l’école … ?
  de: Kommst du … zur Schule?
"yes":
  en: Yes, I do. Here you are.
  es: Sí, voy así. ¡Toma!
  fr: Oui, tous les jours. Tiens.
  de: Ja, jeden Tag. Bitte schön.
"no":
  en: No, I don’t.
  es: No, no voy así.
  fr: Non, jamais.
  de: Nein, nie.
sets:
  - picture: 🚗
    word: {en: car, es: coche, fr: voiture, de: Auto}
    ask: {en: by car, es: en coche, fr: en voiture, de: mit dem Auto}
  - picture: 🚌
    word: {en: bus, es: autobús, fr: bus, de: Bus}
    ask: {en: by bus, es: en autobús, fr: en bus, de: mit dem Bus}
  - picture: 🚂
    word: {en: train, es: tren, fr: train, de: Zug}
    ask: {en: by train, es: en tren, fr: en train, de: mit dem Zug}
  - picture: 🚲
    word: {en: bike, es: bicicleta, fr: vélo, de: Fahrrad}
    ask: {en: by bike, es: en bicicleta, fr: à vélo, de: mit dem Fahrrad}
  - picture: 🛴
    word: {en: scooter, es: patinete, fr: trottinette, de: Roller}
    ask: {en: by scooter, es: en patinete, fr: à trottinette, de: mit dem Roller}
  - picture: 🏍️
    word: {en: motorcycle, es: moto, fr: moto, de: Motorrad}
    ask: {en: by motorcycle, es: en moto, fr: à moto, de: mit dem Motorrad}
  - picture: 🚛
    word: {en: truck, es: camión, fr: camion, de: Lastwagen}
    ask: {en: by truck, es: en camión, fr: en camion, de: mit dem Lastwagen}
  - picture: 🚜
    word: {en: tractor, es: tractor, fr: tracteur, de: Traktor}
    ask: {en: by tractor, es: en tractor, fr: en tracteur, de: mit dem Traktor}
  - picture: ⛵
    word: {en: boat, es: barco, fr: bateau, de: Boot}
    ask: {en: by boat, es: en barco, fr: en bateau, de: mit dem Boot}
  - picture: ✈️
    word: {en: plane, es: avión, fr: avion, de: Flugzeug}
    ask: {en: by plane, es: en avión, fr: en avion, de: mit dem Flugzeug}
  - picture: 🚁
    word: {en: helicopter, es: helicóptero, fr: hélicoptère, de: Hubschrauber}
    ask: {en: by helicopter, es: en helicóptero, fr: en hélicoptère, de: mit dem Hubschrauber}
  - picture: 🚀
    word: {en: rocket, es: cohete, fr: fusée, de: Rakete}
    ask: {en: by rocket, es: en cohete, fr: en fusée, de: mit der Rakete}
