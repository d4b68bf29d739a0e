title: {en: Equivalent fractions, es: Fracciones equivalentes, fr: Fractions égales, de: Gleichwertige Brüche}
subject: maths
age: 9
match_by: value
sets:
  - {word: 1/2, match: [2/4, 4/8], picture: "fraction:1/2"}
  - {word: 1/3, match: [2/6, 4/12], picture: "fraction:1/3"}
  - {word: 2/3, match: [4/6, 8/12], picture: "fraction:2/3"}
  - {word: 1/4, match: [2/8, 3/12], picture: "fraction:1/4"}
  - {word: 3/4, match: [6/8, 9/12], picture: "fraction:3/4"}
  - {word: 1/5, match: [2/10, 20/100], picture: "fraction:1/5"}
  - {word: 2/5, match: [4/10, 40/100], picture: "fraction:2/5"}
  - {word: 3/5, match: [6/10, 60/100], picture: "fraction:3/5"}
  - {word: 1/6, match: [2/12, 3/18], picture: "fraction:1/6"}
  - {word: 5/6, match: [10/12, 15/18], picture: "fraction:5/6"}
