title:
  en: Numbers to twenty
  es: Números hasta el veinte
  fr: Les nombres jusqu’à vingt
  de: Zahlen bis zwanzig
subject: maths
age: 5
match_by: value
standards: [K.CC.B.5]
sets:
  - {word: 1, picture: "ten-frame:1"}
  - {word: 2, picture: "ten-frame:2"}
  - {word: 3, picture: "ten-frame:3"}
  - {word: 4, picture: "ten-frame:4"}
  - {word: 5, picture: "ten-frame:5"}
  - {word: 6, picture: "ten-frame:6"}
  - {word: 7, picture: "ten-frame:7"}
  - {word: 8, picture: "ten-frame:8"}
  - {word: 9, picture: "ten-frame:9"}
  - {word: 10, picture: "ten-frame:10"}
  - {word: 11, picture: "ten-frame:11"}
  - {word: 12, picture: "ten-frame:12"}
  - {word: 13, picture: "ten-frame:13"}
  - {word: 14, picture: "ten-frame:14"}
  - {word: 15, picture: "ten-frame:15"}
  - {word: 16, picture: "ten-frame:16"}
  - {word: 17, picture: "ten-frame:17"}
  - {word: 18, picture: "ten-frame:18"}
  - {word: 19, picture: "ten-frame:19"}
  - {word: 20, picture: "ten-frame:20"}
