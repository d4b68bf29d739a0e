title: {en: Opposites, es: Los contrarios, fr: Les contraires, de: Gegenteile}
subject: language
age: 5
match_by: opposite
faces: together
standards: [L.K.5b]
sets:
  - picture: [🥵, 🥶]
    word: {en: hot, es: caliente, fr: chaud, de: heiß}
    match: [{en: cold, es: frío, fr: froid, de: kalt}]
  - picture: [😀, 😢]
    word: {en: happy, es: feliz, fr: content, de: fröhlich}
    match: [{en: sad, es: triste, fr: triste, de: traurig}]
  - picture: [🐘, 🐁]
    word: {en: big, es: grande, fr: grand, de: groß}
    match: [{en: small, es: pequeño, fr: petit, de: klein}]
  - picture: [🏎️, 🐌]
    word: {en: fast, es: rápido, fr: rapide, de: schnell}
    match: [{en: slow, es: lento, fr: lent, de: langsam}]
  - picture: [☀️, 🌃]
    word: {en: day, es: día, fr: jour, de: Tag}
    match: [{en: night, es: noche, fr: nuit, de: Nacht}]
  - picture: [⬆️, ⬇️]
    word: {en: up, es: arriba, fr: en haut, de: oben}
    match: [{en: down, es: abajo, fr: en bas, de: unten}]
  - picture: [📖, 📕]
    word: {en: open, es: abierto, fr: ouvert, de: offen}
    match: [{en: closed, es: cerrado, fr: fermé, de: geschlossen}]
  - picture: [👶, 👴]
    word: {en: young, es: joven, fr: jeune, de: jung}
    match: [{en: old, es: viejo, fr: vieux, de: alt}]
  - picture: [🔊, 🤫]
    word: {en: loud, es: ruidoso, fr: bruyant, de: laut}
    match: [{en: quiet, es: silencioso, fr: silencieux, de: leise}]
  - picture: [🪺, 🪹]
    word: {en: full, es: lleno, fr: plein, de: voll}
    match: [{en: empty, es: vacío, fr: vide, de: leer}]
