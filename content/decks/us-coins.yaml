title:
  en: US coins
  es: Monedas de Estados Unidos
  fr: Pièces des États-Unis
  de: US-Münzen
subject: maths
age: 7
match_by: value
standards: [2.MD.C.8]
sets:
  - {word: 3¢, picture: "us-coins:1+1+1"}
  - {word: 7¢, picture: "us-coins:5+1+1"}
  - {word: 12¢, picture: "us-coins:10+1+1"}
  - {word: 15¢, picture: "us-coins:10+5"}
  - {word: 21¢, picture: "us-coins:10+10+1"}
  - {word: 30¢, picture: "us-coins:25+5"}
  - {word: 36¢, picture: "us-coins:25+10+1"}
  - {word: 45¢, picture: "us-coins:25+10+10"}
  - {word: 50¢, picture: "us-coins:25+25"}
  - {word: 65¢, picture: "us-coins:25+25+10+5"}
  - {word: 75¢, picture: "us-coins:25+25+25"}
  - {word: 90¢, picture: "us-coins:25+25+25+10+5"}
