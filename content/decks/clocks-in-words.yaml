title:
  en: Clocks, with the time in words
  es: La hora en palabras
  fr: L’heure en toutes lettres
  de: Uhrzeiten in Worten
subject: maths
age: 7
match_by: time
standards: [2.MD.C.7]
sets:
  - picture: "clock:1:00"
    word: {en: one o’clock, es: la una en punto, fr: une heure, de: ein Uhr}
  - picture: "clock:2:15"
    word:
      en: quarter past two
      es: las dos y cuarto
      fr: deux heures et quart
      de: Viertel nach zwei
  - picture: "clock:2:30"
    word: {en: half past two, es: las dos y media, fr: deux heures et demie, de: halb drei}
  - picture: "clock:3:45"
    word:
      en: quarter to four
      es: las cuatro menos cuarto
      fr: quatre heures moins le quart
      de: Viertel vor vier
  - picture: "clock:4:15"
    word:
      en: quarter past four
      es: las cuatro y cuarto
      fr: quatre heures et quart
      de: Viertel nach vier
  - picture: "clock:5:00"
    word: {en: five o’clock, es: las cinco en punto, fr: cinq heures, de: fünf Uhr}
  - picture: "clock:6:45"
    word:
      en: quarter to seven
      es: las siete menos cuarto
      fr: sept heures moins le quart
      de: Viertel vor sieben
  - picture: "clock:7:30"
    word: {en: half past seven, es: las siete y media, fr: sept heures et demie, de: halb acht}
  - picture: "clock:8:00"
    word: {en: eight o’clock, es: las ocho en punto, fr: huit heures, de: acht Uhr}
  - picture: "clock:9:30"
    word: {en: half past nine, es: las nueve y media, fr: neuf heures et demie, de: halb zehn}
  - picture: "clock:10:45"
    word:
      en: quarter to eleven
      es: las once menos cuarto
      fr: onze heures moins le quart
      de: Viertel vor elf
  - picture: "clock:11:15"
    word:
      en: quarter past eleven
      es: las once y cuarto
      fr: onze heures et quart
      de: Viertel nach elf
