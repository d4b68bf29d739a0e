title:
  en: UK coins
  es: Monedas británicas
  fr: Pièces britanniques
  de: Britische Münzen
subject: maths
age: 6
match_by: value
sets:
  - {word: 3p, picture: "uk-coins:2+1"}
  - {word: 7p, picture: "uk-coins:5+2"}
  - {word: 11p, picture: "uk-coins:10+1"}
  - {word: 15p, picture: "uk-coins:10+5"}
  - {word: 24p, picture: "uk-coins:20+2+2"}
  - {word: 35p, picture: "uk-coins:20+10+5"}
  - {word: 41p, picture: "uk-coins:20+20+1"}
  - {word: 52p, picture: "uk-coins:50+2"}
  - {word: 80p, picture: "uk-coins:50+20+10"}
  - {word: £1.10, picture: "uk-coins:100+10"}
  - {word: £1.50, picture: "uk-coins:100+50"}
  - {word: £2.20, picture: "uk-coins:200+20"}
