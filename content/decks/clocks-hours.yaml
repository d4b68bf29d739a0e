title:
  en: Clocks, to the hour
  es: La hora en punto
  fr: Les heures entières
  de: Volle Stunden
subject: maths
age: 5
match_by: time
standards: [1.MD.B.3]
sets:
  - {word: {en: "1:00", fr: 1 h}, picture: "clock:1:00"}
  - {word: {en: "2:00", fr: 2 h}, picture: "clock:2:00"}
  - {word: {en: "3:00", fr: 3 h}, picture: "clock:3:00"}
  - {word: {en: "4:00", fr: 4 h}, picture: "clock:4:00"}
  - {word: {en: "5:00", fr: 5 h}, picture: "clock:5:00"}
  - {word: {en: "6:00", fr: 6 h}, picture: "clock:6:00"}
  - {word: {en: "7:00", fr: 7 h}, picture: "clock:7:00"}
  - {word: {en: "8:00", fr: 8 h}, picture: "clock:8:00"}
  - {word: {en: "9:00", fr: 9 h}, picture: "clock:9:00"}
  - {word: {en: "10:00", fr: 10 h}, picture: "clock:10:00"}
  - {word: {en: "11:00", fr: 11 h}, picture: "clock:11:00"}
  - {word: {en: "12:00", fr: 12 h}, picture: "clock:12:00"}
