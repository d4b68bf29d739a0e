title: {en: Times facts, es: Multiplicaciones, fr: Les multiplications, de: Einmaleins}
subject: maths
age: 8
standards: [3.OA.C.7]
match_by: value
sets:
  - [12, {en: 3×4, de: 3·4}]
  - [12, {en: 2×6, de: 2·6}]
  - [15, {en: 3×5, de: 3·5}]
  - [16, {en: 4×4, de: 4·4}]
  - [18, {en: 3×6, de: 3·6}]
  - [20, {en: 4×5, de: 4·5}]
  - [21, {en: 3×7, de: 3·7}]
  - [24, {en: 4×6, de: 4·6}]
  - [24, {en: 3×8, de: 3·8}]
  - [28, {en: 4×7, de: 4·7}]
  - [32, {en: 4×8, de: 4·8}]
  - [35, {en: 5×7, de: 5·7}]
  - [36, {en: 6×6, de: 6·6}]
  - [42, {en: 6×7, de: 6·7}]
  - [48, {en: 6×8, de: 6·8}]
  - [49, {en: 7×7, de: 7·7}]
  - [54, {en: 6×9, de: 6·9}]
  - [56, {en: 7×8, de: 7·8}]
  - [63, {en: 7×9, de: 7·9}]
  - [72, {en: 8×9, de: 8·9}]
