title: {en: Letters, es: Letras, fr: Les lettres, de: Buchstaben}
subject: reading
age: 4
match_by: letter
standards: [RF.K.1d]
sets:
  - [A, a]
  - [B, b]
  - [C, c]
  - [D, d]
  - [E, e]
  - [F, f]
  - [G, g]
  - [H, h]
  - [I, i]
  - [J, j]
  - [K, k]
  - [L, l]
  - [M, m]
  - [N, n]
  - {word: Ñ, match: ñ, only_in: es}
  - [O, o]
  - [P, p]
  - [Q, q]
  - [R, r]
  - [S, s]
  - [T, t]
  - [U, u]
  - [V, v]
  - [W, w]
  - [X, x]
  - [Y, y]
  - [Z, z]
