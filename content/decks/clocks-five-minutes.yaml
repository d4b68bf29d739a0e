title:
  en: Clocks, to five minutes
  es: La hora, de cinco en cinco minutos
  fr: L’heure à cinq minutes près
  de: Uhrzeiten auf fünf Minuten
subject: maths
age: 7
match_by: time
standards: [2.MD.C.7]
sets:
  - {word: {en: "1:25", fr: 1 h 25}, picture: "clock:1:25"}
  - {word: {en: "2:50", fr: 2 h 50}, picture: "clock:2:50"}
  - {word: {en: "3:05", fr: 3 h 05}, picture: "clock:3:05"}
  - {word: {en: "4:40", fr: 4 h 40}, picture: "clock:4:40"}
  - {word: {en: "5:10", fr: 5 h 10}, picture: "clock:5:10"}
  - {word: {en: "6:55", fr: 6 h 55}, picture: "clock:6:55"}
  - {word: {en: "7:20", fr: 7 h 20}, picture: "clock:7:20"}
  - {word: {en: "8:35", fr: 8 h 35}, picture: "clock:8:35"}
  - {word: {en: "9:15", fr: 9 h 15}, picture: "clock:9:15"}
  - {word: {en: "10:45", fr: 10 h 45}, picture: "clock:10:45"}
  - {word: {en: "11:30", fr: 11 h 30}, picture: "clock:11:30"}
  - {word: {en: "12:20", fr: 12 h 20}, picture: "clock:12:20"}
