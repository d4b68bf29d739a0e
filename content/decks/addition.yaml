title: {en: Addition facts, es: Sumas, fr: Les additions, de: Plusaufgaben}
subject: maths
age: 6
standards: [1.OA.C.6]
match_by: value
sets:
  - [3, 2+1]
  - [4, 2+2]
  - [5, 3+2]
  - [6, 3+3]
  - [7, 4+3]
  - [8, 5+3]
  - [9, 5+4]
  - [10, 6+4]
  - [10, 7+3]
  - [11, 6+5]
  - [12, 7+5]
  - [12, 6+6]
  - [13, 8+5]
  - [14, 7+7]
  - [15, 8+7]
  - [16, 9+7]
  - [17, 9+8]
  - [18, 9+9]
