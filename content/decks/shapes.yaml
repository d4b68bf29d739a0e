title: {en: Shapes, es: Figuras, fr: Les formes, de: Formen}
subject: maths
age: 4
copies: 2
standards: [L.K.1f]
match_by: same
sets:
  - picture: shape:circle
    word: {en: circle, es: círculo, fr: cercle, de: Kreis}
    ask: {en: a circle, es: un círculo, fr: un cercle, de: einen Kreis}
  - picture: shape:oval
    word: {en: oval, es: óvalo, fr: ovale, de: Oval}
    ask: {en: an oval, es: un óvalo, fr: un ovale, de: ein Oval}
  - picture: shape:triangle
    word: {en: triangle, es: triángulo, fr: triangle, de: Dreieck}
    ask: {en: a triangle, es: un triángulo, fr: un triangle, de: ein Dreieck}
  - picture: shape:square
    word: {en: square, es: cuadrado, fr: carré, de: Quadrat}
    ask: {en: a square, es: un cuadrado, fr: un carré, de: ein Quadrat}
  - picture: shape:rectangle
    word: {en: rectangle, es: rectángulo, fr: rectangle, de: Rechteck}
    ask: {en: a rectangle, es: un rectángulo, fr: un rectangle, de: ein Rechteck}
  - picture: shape:rhombus
    word: {en: rhombus, es: rombo, fr: losange, de: Raute}
    ask: {en: a rhombus, es: un rombo, fr: un losange, de: eine Raute}
  - picture: shape:trapezoid
    word: {en: trapezoid, es: trapecio, fr: trapèze, de: Trapez}
    ask: {en: a trapezoid, es: un trapecio, fr: un trapèze, de: ein Trapez}
  - picture: shape:pentagon
    word: {en: pentagon, es: pentágono, fr: pentagone, de: Fünfeck}
    ask: {en: a pentagon, es: un pentágono, fr: un pentagone, de: ein Fünfeck}
  - picture: shape:hexagon
    word: {en: hexagon, es: hexágono, fr: hexagone, de: Sechseck}
    ask: {en: a hexagon, es: un hexágono, fr: un hexagone, de: ein Sechseck}
  - picture: shape:octagon
    word: {en: octagon, es: octógono, fr: octogone, de: Achteck}
    ask: {en: an octagon, es: un octógono, fr: un octogone, de: ein Achteck}
  - picture: shape:star
    word: {en: star, es: estrella, fr: étoile, de: Stern}
    ask: {en: a star, es: una estrella, fr: une étoile, de: einen Stern}
  - picture: shape:heart
    word: {en: heart, es: corazón, fr: cœur, de: Herz}
    ask: {en: a heart, es: un corazón, fr: un cœur, de: ein Herz}
