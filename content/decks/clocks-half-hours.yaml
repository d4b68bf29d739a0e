title:
  en: Clocks, to the half hour
  es: Horas y medias horas
  fr: Heures et demi-heures
  de: Halbe Stunden
subject: maths
age: 6
match_by: time
standards: [1.MD.B.3]
sets:
  - {word: {en: "1:30", fr: 1 h 30}, picture: "clock:1:30"}
  - {word: {en: "2:00", fr: 2 h}, picture: "clock:2:00"}
  - {word: {en: "2:30", fr: 2 h 30}, picture: "clock:2:30"}
  - {word: {en: "4:00", fr: 4 h}, picture: "clock:4:00"}
  - {word: {en: "4:30", fr: 4 h 30}, picture: "clock:4:30"}
  - {word: {en: "6:00", fr: 6 h}, picture: "clock:6:00"}
  - {word: {en: "6:30", fr: 6 h 30}, picture: "clock:6:30"}
  - {word: {en: "8:30", fr: 8 h 30}, picture: "clock:8:30"}
  - {word: {en: "9:00", fr: 9 h}, picture: "clock:9:00"}
  - {word: {en: "10:30", fr: 10 h 30}, picture: "clock:10:30"}
  - {word: {en: "11:30", fr: 11 h 30}, picture: "clock:11:30"}
  - {word: {en: "12:30", fr: 12 h 30}, picture: "clock:12:30"}
