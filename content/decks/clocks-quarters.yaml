title:
  en: Clocks, to the quarter hour
  es: Los cuartos de hora
  fr: Les quarts d’heure
  de: Viertelstunden
subject: maths
age: 7
match_by: time
standards: [2.MD.C.7]
sets:
  - {word: {en: "1:15", fr: 1 h 15}, picture: "clock:1:15"}
  - {word: {en: "1:45", fr: 1 h 45}, picture: "clock:1:45"}
  - {word: {en: "2:30", fr: 2 h 30}, picture: "clock:2:30"}
  - {word: {en: "3:45", fr: 3 h 45}, picture: "clock:3:45"}
  - {word: {en: "4:15", fr: 4 h 15}, picture: "clock:4:15"}
  - {word: {en: "5:45", fr: 5 h 45}, picture: "clock:5:45"}
  - {word: {en: "6:15", fr: 6 h 15}, picture: "clock:6:15"}
  - {word: {en: "7:00", fr: 7 h}, picture: "clock:7:00"}
  - {word: {en: "8:45", fr: 8 h 45}, picture: "clock:8:45"}
  - {word: {en: "9:15", fr: 9 h 15}, picture: "clock:9:15"}
  - {word: {en: "10:30", fr: 10 h 30}, picture: "clock:10:30"}
  - {word: {en: "11:45", fr: 11 h 45}, picture: "clock:11:45"}
