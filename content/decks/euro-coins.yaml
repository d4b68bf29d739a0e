title:
  en: Euro coins
  es: Monedas de euro
  fr: Pièces en euros
  de: Euro-Münzen
subject: maths
age: 7
match_by: value
sets:
  - {word: {en: 3c, es: 3 ct, fr: 3 c, de: 3 ct}, picture: "euro-coins:2+1"}
  - {word: {en: 7c, es: 7 ct, fr: 7 c, de: 7 ct}, picture: "euro-coins:5+2"}
  - {word: {en: 12c, es: 12 ct, fr: 12 c, de: 12 ct}, picture: "euro-coins:10+2"}
  - {word: {en: 16c, es: 16 ct, fr: 16 c, de: 16 ct}, picture: "euro-coins:10+5+1"}
  - {word: {en: 25c, es: 25 ct, fr: 25 c, de: 25 ct}, picture: "euro-coins:20+5"}
  - {word: {en: 35c, es: 35 ct, fr: 35 c, de: 35 ct}, picture: "euro-coins:20+10+5"}
  - {word: {en: 42c, es: 42 ct, fr: 42 c, de: 42 ct}, picture: "euro-coins:20+20+2"}
  - {word: {en: 60c, es: 60 ct, fr: 60 c, de: 60 ct}, picture: "euro-coins:50+10"}
  - {word: {en: 75c, es: 75 ct, fr: 75 c, de: 75 ct}, picture: "euro-coins:50+20+5"}
  - {word: {en: €1.20, es: "1,20 €", fr: "1,20 €", de: "1,20 €"}, picture: "euro-coins:100+20"}
  - {word: {en: €1.50, es: "1,50 €", fr: "1,50 €", de: "1,50 €"}, picture: "euro-coins:100+50"}
  - {word: {en: €2.70, es: "2,70 €", fr: "2,70 €", de: "2,70 €"}, picture: "euro-coins:200+50+20"}
