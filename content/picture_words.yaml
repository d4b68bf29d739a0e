# Children’s words and the OpenMoji drawing for each, in English, Spanish, French and German.
# The list is model-labelled: a model looked at each drawing and chose the words that it shows.

articles:
  en: [a, an, the, some, my]
  es: [el, la, los, las, un, una, unos, unas]
  fr: [le, la, les, l', un, une, des, du, de la, de l']
  de: [der, die, das, ein, eine, einen, den]

# The articles by which `senses` goes, for those that show the same gender.
same_gender:
  en: {}
  es: {un: el, los: el, una: la, las: la}
  fr: {un: le, du: le, une: la, de la: la}
  de: {den: der, einen: der, eine: die}

# Each ending of a plain plural, with what the singular has in its place.
plurals:
  en: {s: "", es: "", ies: y}
  es: {s: "", es: "", ces: z}
  fr: {s: "", x: "", aux: al}
  de: {e: "", n: "", s: "", en: "", er: "", nen: ""}

# Words that only look like the plural of a word below, or like one without its accents.
not_plurals:
  en: [blues, capes, cares, copes, cuttings, does, downs, Frances, goods, hates, his, James, manes,
    mans, napes, panes, rates, rights, runes, sayings, sites, skies, stages, stares, tapes,
    teachings, throwaway, tines, tubes, vanes, wines, winnings, woods]
  es: [abuelos, bienes, coles, hermanos, japones, mars, nos, nose, papás, sales, sonar, unos]
  fr: [aux, biens, Indes, mais, Marie, meme, rennes, revers, vers]
  de: [abfallen, achte, achten, achter, armer, Ballen, Banker, bette, bilde, bilden, Blitzer, buche,
    buchen, Buchs, dreien, Dreier, drucken, ein, einen, Eisen, fallen, Fischer, fliegen, Fünfer,
    Fußballer, gebeten, gefahren, Golfer, Handballer, hause, hausen, Hunderter, hüten, Italiener,
    Jan, Japaner, kreisen, laube, Lauben, lauten, lauter, lichten, lieben, liebes, Luxemburger,
    Mediziner, morgens, Müller, Musiker, nahen, Österreicher, Reise, reisen, Reiser, Rinde, ringen,
    Ringer, rings, ruhen, Runde, Runden, Schale, Schalen, schätzen, Schrein, Schweizer, sorgen,
    stillen, Vierer, wachen, Westen, winden, wollen, Zehner, Zweier]

# By topic. Of two words in a list that have one drawing, the one that comes first here keeps it.
drawings:
  pets_and_farm:
    🐈: {en: [cat, kitty, kitty cat], es: [gato, gata, minino], fr: [chat, minou], de: [Katze, Kater, Mieze]}
    🐱: {en: [kitten], es: [gatito, gatita], fr: [chaton, petit chat], de: [Kätzchen, Katzenbaby]}
    🐕: {en: [dog, doggy, doggie], es: [perro, perra], fr: [chien, chienne, toutou], de: [Hund, Hündin]}
    🐶: {en: [puppy, pup, puppy dog], es: [perrito, cachorro, perrita, cachorrito], fr: [chiot, petit chien], de: [Welpe, Hündchen, Hundebaby]}
    🐩: {en: [poodle], es: [caniche], fr: [caniche], de: [Pudel]}
    🐹: {en: [hamster], es: [hámster], fr: [hamster], de: [Hamster]}
    🐇: {en: [rabbit, bunny, bunny rabbit], es: [conejo, conejito, coneja], fr: [lapin, lapine], de: [Kaninchen, Hase, Häschen]}
    🐁: {en: [mouse, mice], es: [ratón, ratones, ratoncito], fr: [souris], de: [Maus, Mäuse, Mäuschen]}
    🐀: {en: [rat], es: [rata], fr: [rat], de: [Ratte]}
    "\uE000": {en: [goldfish], es: [pez dorado, pez de colores, peces de colores], fr: [poisson rouge, poissons rouges], de: [Goldfisch]}  # goldfish
    🐎: {en: [horse, pony, mare, stallion], es: [caballo, yegua, poni, caballito], fr: [cheval, poney, jument, étalon], de: [Pferd, Pony, Stute, Hengst]}
    "\uE001": {en: [donkey], es: [burro, asno, burra, burrito], fr: [âne, ânesse], de: [Esel]}  # donkey
    🐄: {en: [cow, cattle], es: [vaca, vaquita], fr: [vache], de: [Kuh, Kühe, Rind]}
    🐂: {en: [ox, oxen, bull], es: [toro, buey], fr: [taureau, bœuf, boeuf], de: [Stier, Ochse, Bulle]}
    🐖: {en: [pig, hog, piggy, piglet], es: [cerdo, cerdito, cochino, chancho, puerco, cerda, cochinito, chanchito, marrano], fr: [cochon, porc, truie, porcelet], de: [Schwein, Ferkel, Schweinchen]}
    🐑: {en: [sheep, lamb, ewe], es: [oveja, borrego, cordero, ovejita, corderito], fr: [mouton, brebis, agneau], de: [Schaf, Lamm, Lämmer, Schäfchen]}
    🐏: {en: [ram], es: [carnero], fr: [bélier], de: [Widder, Schafbock]}
    🐐: {en: [goat, billy goat], es: [cabra, chivo, cabrita], fr: [chèvre, bouc, biquette], de: [Ziege, Ziegenbock, Geiß]}
    🐾: {en: [paw print, animal tracks], es: [huella, huellas de animales], fr: [empreinte, empreinte de patte], de: [Pfotenabdruck, Tierspur]}
    🐈‍⬛: {en: [black cat], es: [gato negro], fr: [chat noir], de: [schwarze Katze]}
    🦮: {en: [guide dog], es: [perro guía], fr: [chien guide], de: [Blindenhund]}
    🐽: {en: [snout], fr: [groin], de: [Schweinenase]}

  wild_animals:
    🐒: {en: [monkey], es: [mono, monito, chango, mico], fr: [singe], de: [Affe, Äffchen]}
    🐵: {en: [chimp, chimpanzee, ape], es: [chimpancé], fr: [chimpanzé], de: [Schimpanse]}
    🦍: {en: [gorilla], es: [gorila], fr: [gorille], de: [Gorilla]}
    🦧: {en: [orangutan], es: [orangután, orangutanes], fr: [orang-outan], de: [Orang-Utan]}
    🐺: {en: [wolf, wolves], es: [lobo, loba], fr: [loup, louve], de: [Wolf, Wölfe]}
    🦊: {en: [fox], es: [zorro], fr: [renard], de: [Fuchs, Füchse]}
    🦝: {en: [raccoon], es: [mapache], fr: [raton laveur], de: [Waschbär]}
    🦁: {en: [lion], es: [león, leones], fr: [lion], de: [Löwe]}
    🐅: {en: [tiger], es: [tigre, tigresa], fr: [tigre, tigresse], de: [Tiger]}
    🐆: {en: [leopard, jaguar], es: [leopardo, jaguar], fr: [léopard, jaguar, panthère], de: [Leopard, Jaguar]}
    🫎: {en: [moose], es: [alce], fr: [orignal], de: [Elch]}
    🦓: {en: [zebra], es: [cebra], fr: [zèbre], de: [Zebra]}
    🦌: {en: [deer, stag, reindeer], es: [ciervo, venado, reno], fr: [cerf, renne], de: [Hirsch, Rentier]}
    "\uE003": {en: [doe], es: [cierva], fr: [biche], de: [Reh]}  # doe
    🦬: {en: [bison], es: [bisonte], fr: [bison], de: [Bison]}
    🐃: {en: [buffalo], es: [búfalo], fr: [buffle], de: [Büffel]}
    🐗: {en: [boar, wild boar], es: [jabalí], fr: [sanglier], de: [Wildschwein]}
    🐫: {en: [camel], es: [camello], fr: [chameau], de: [Kamel]}
    🐪: {en: [dromedary], es: [dromedario], fr: [dromadaire], de: [Dromedar]}
    🦙: {en: [llama, alpaca], es: [llama, alpaca], fr: [lama], de: [Lama, Alpaka]}
    🦒: {en: [giraffe], es: [jirafa], fr: [girafe], de: [Giraffe]}
    🐘: {en: [elephant], es: [elefante, elefanta], fr: [éléphant], de: [Elefant]}
    🦣: {en: [mammoth], es: [mamut], fr: [mammouth], de: [Mammut]}
    🦏: {en: [rhino, rhinoceros], es: [rinoceronte], fr: [rhinocéros], de: [Nashorn, Nashörner]}
    🦛: {en: [hippo, hippopotamus], es: [hipopótamo], fr: [hippopotame], de: [Nilpferd, Flusspferd]}
    🐿️: {en: [squirrel, chipmunk], es: [ardilla], fr: [écureuil], de: [Eichhörnchen]}
    🦫: {en: [beaver], es: [castor], fr: [castor], de: [Biber]}
    🦔: {en: [hedgehog], es: [erizo], fr: [hérisson], de: [Igel]}
    🦇: {es: [murciélago], fr: [chauve-souris, chauves-souris], de: [Fledermaus, Fledermäuse]}
    🐻: {en: [bear, brown bear, grizzly bear], es: [oso, osa, oso pardo], fr: [ours, ours brun, ourse], de: [Bär, Braunbär]}
    🐻‍❄️: {en: [polar bear], es: [oso polar, osos polares], fr: [ours polaire, ours blanc], de: [Eisbär]}
    🐨: {en: [koala, koala bear], es: [koala], fr: [koala], de: [Koala, Koalabär]}
    🐼: {en: [panda, panda bear], es: [panda, oso panda], fr: [panda], de: [Panda, Pandabär]}
    🦥: {en: [sloth], es: [oso perezoso, perezoso], fr: [paresseux], de: [Faultier]}
    🦦: {en: [otter], es: [nutria], fr: [loutre], de: [Otter]}
    🦨: {en: [skunk], es: [mofeta, zorrillo], fr: [mouffette, moufette], de: [Stinktier]}
    🦘: {en: [kangaroo], es: [canguro], fr: [kangourou], de: [Känguru]}
    🦡: {en: [badger], es: [tejón, tejones], fr: [blaireau], de: [Dachs]}
    🐸: {en: [frog], es: [rana, ranita], fr: [grenouille], de: [Frosch, Frösche]}
    🐊: {en: [crocodile, alligator, croc], es: [cocodrilo, caimán, caimanes, yacaré], fr: [crocodile, alligator, caïman], de: [Krokodil, Alligator]}
    🐢: {en: [turtle, tortoise], es: [tortuga], fr: [tortue], de: [Schildkröte]}
    🦎: {en: [lizard, gecko], es: [lagarto, lagartija], fr: [lézard], de: [Eidechse]}
    🐍: {en: [snake], es: [serpiente, culebra, víbora], fr: [serpent], de: [Schlange]}
    🦕: {en: [dinosaur, dino, brontosaurus, brachiosaurus, diplodocus], es: [dinosaurio, diplodocus, braquiosaurio], fr: [dinosaure, diplodocus, brachiosaure], de: [Dinosaurier, Dino, Brachiosaurus]}
    🦖: {en: [T-rex, tyrannosaurus, tyrannosaurus rex], es: [tiranosaurio, tiranosaurio rex, T-rex], fr: [tyrannosaure, T-rex], de: [Tyrannosaurus, T-Rex]}

  birds:
    🐦: {en: [bird, birdie], es: [pájaro, ave, pajarito], fr: [oiseau], de: [Vogel, Vögel, Vögelchen]}
    🐔: {en: [hen, chicken], es: [gallina], fr: [poule], de: [Huhn, Hühner, Henne]}
    🐓: {en: [rooster, cockerel], es: [gallo], fr: [coq], de: [Hahn, Hähne, Gockel]}
    🐥: {en: [chick, baby chick], es: [pollito, polluelo], fr: [poussin], de: [Küken]}
    🦃: {en: [turkey], es: [pavo, guajolote], fr: [dinde, dindon], de: [Truthahn, Pute]}
    🦆: {en: [duck, mallard], es: [pato, patito], fr: [canard, colvert], de: [Ente, Erpel, Stockente]}
    🪿: {en: [goose, geese], es: [ganso, oca], fr: [oie], de: [Gans, Gänse]}
    🦢: {en: [swan], es: [cisne], fr: [cygne], de: [Schwan, Schwäne]}
    🦉: {en: [owl], es: [búho, lechuza, tecolote], fr: [hibou, chouette], de: [Eule, Uhu]}
    🦅: {en: [eagle, bald eagle], es: [águila], fr: [aigle], de: [Adler]}
    🐧: {en: [penguin], es: [pingüino], fr: [pingouin, manchot], de: [Pinguin]}
    🕊️: {en: [dove], es: [paloma, paloma de la paz], fr: [colombe], de: [Taube, Friedenstaube]}
    "\uE009": {en: [pigeon], fr: [pigeon]}  # pigeon
    🐦‍⬛: {en: [crow, raven], es: [cuervo], fr: [corbeau, corneille], de: [Rabe, Krähe]}
    🦩: {en: [flamingo], es: [flamenco], fr: [flamant, flamant rose], de: [Flamingo]}
    🦚: {en: [peacock], es: [pavo real], fr: [paon], de: [Pfau]}
    🦜: {en: [parrot, macaw], es: [loro, papagayo, guacamayo, guacamaya, cotorra], fr: [perroquet, ara], de: [Papagei, Ara]}
    🪶: {en: [feather], es: [pluma], fr: [plume], de: [Feder, Vogelfeder]}
    🪽: {en: [wing], es: [ala], fr: [aile], de: [Flügel]}
    🪺: {en: [nest, bird’s nest, bird nest], es: [nido], fr: [nid, nid d’oiseau], de: [Nest, Vogelnest]}
    🐣: {en: [hatch, hatching], es: [salir del huevo], fr: [éclore, éclosion], de: [schlüpfen]}
    🦤: {en: [dodo], es: [dodo], de: [Dodo]}

  sea_animals:
    🐟: {en: [fish], es: [pez, pececito, pescado], fr: [poisson], de: [Fisch]}
    🐳: {en: [whale, blue whale], es: [ballena, ballena azul], fr: [baleine, baleine bleue], de: [Wal, Blauwal]}
    🐬: {en: [dolphin], es: [delfín, delfines], fr: [dauphin], de: [Delfin, Delphin]}
    "\uE004": {en: [orca, killer whale], es: [orca], fr: [orque, épaulard], de: [Orca, Schwertwal]}  # spouting-orca
    "\uE006": {en: [narwhal], es: [narval], fr: [narval], de: [Narwal]}  # narwhal
    🦭: {en: [seal, sea lion], es: [foca, león marino, lobo marino], fr: [phoque, otarie], de: [Robbe, Seehund, Seelöwe]}
    🦈: {en: [shark], es: [tiburón, tiburones], fr: [requin], de: [Hai, Haifisch]}
    🐙: {en: [octopus], es: [pulpo], fr: [pieuvre, poulpe], de: [Krake, Oktopus, Tintenfisch]}
    🦑: {en: [squid], es: [calamar], fr: [calamar, calmar], de: [Kalmar]}
    🪼: {en: [jellyfish], es: [medusa], fr: [méduse], de: [Qualle]}
    🦀: {en: [crab], es: [cangrejo], fr: [crabe], de: [Krebs, Krabbe]}
    🦞: {en: [lobster], es: [langosta], fr: [homard], de: [Hummer]}
    🦐: {en: [shrimp, prawn], es: [camarón, gamba, camarones, langostino], fr: [crevette], de: [Garnele, Shrimp]}
    🦪: {en: [oyster], es: [ostra], fr: [huître], de: [Auster]}
    🪸: {en: [coral], es: [coral], fr: [corail], de: [Koralle]}
    🐚: {en: [shell, seashell, conch], es: [caracola, concha, concha marina], fr: [coquillage], de: [Muschel]}
    🐠: {en: [tropical fish, angelfish], es: [pez tropical, peces tropicales], fr: [poisson tropical], de: [Tropenfisch]}
    🐡: {en: [pufferfish, blowfish], es: [pez globo], fr: [poisson-globe], de: [Kugelfisch]}
    "\uE007": {en: [beluga], es: [beluga], fr: [béluga], de: [Beluga]}  # beluga
    "\uE008": {en: [porpoise], es: [marsopa], fr: [marsouin], de: [Schweinswal]}  # porpoise

  small_creatures:
    🐌: {en: [snail], es: [caracol], fr: [escargot], de: [Schnecke]}
    🦋: {en: [butterfly], es: [mariposa], fr: [papillon], de: [Schmetterling]}
    🐛: {en: [caterpillar], es: [oruga], fr: [chenille], de: [Raupe]}
    🐜: {en: [ant], es: [hormiga], fr: [fourmi], de: [Ameise]}
    🐝: {en: [bee, honeybee, bumblebee], es: [abeja, abejita], fr: [abeille], de: [Biene, Honigbiene]}
    🪲: {en: [bug, beetle, insect], es: [escarabajo, insecto, bicho], fr: [scarabée, insecte], de: [Käfer, Insekt]}
    🐞: {en: [ladybird, ladybug], es: [mariquita, catarina, vaquita de San Antonio], fr: [coccinelle], de: [Marienkäfer]}
    🦗: {en: [grasshopper], es: [saltamontes, grillo, chapulín, chapulines], fr: [sauterelle, criquet], de: [Heuschrecke, Grashüpfer, Heupferd]}
    🪳: {en: [cockroach, roach], es: [cucaracha], fr: [cafard, blatte], de: [Kakerlake, Küchenschabe]}
    🕷️: {en: [spider], es: [araña], fr: [araignée], de: [Spinne]}
    🕸️: {en: [web, cobweb, spider web, spiderweb], es: [telaraña, tela de araña], fr: [toile d’araignée], de: [Spinnennetz, Spinnwebe]}
    🦂: {en: [scorpion], es: [escorpión, alacrán, escorpiones, alacranes], fr: [scorpion], de: [Skorpion]}
    🦟: {en: [mosquito], es: [mosquito, zancudo], fr: [moustique], de: [Mücke, Stechmücke, Moskito]}
    🪰: {en: [housefly, fly, flies], es: [mosca], fr: [mouche], de: [Fliege, Stubenfliege]}
    🪱: {en: [worm, earthworm], es: [gusano, lombriz, lombriz de tierra, gusanito], fr: [ver, ver de terre, vers de terre, lombric], de: [Wurm, Würmer, Regenwurm, Regenwürmer]}
    🦠: {en: [germ, virus], es: [microbio, virus, germen, gérmenes], fr: [microbe, virus], de: [Virus, Viren, Keim]}
    "\uE011": {en: [bacteria, bacterium], es: [bacteria], fr: [bactérie], de: [Bakterie]}  # microbe

  plants:
    🌳: {en: [tree], es: [árbol, arbolito], fr: [arbre], de: [Baum, Bäume, Laubbaum, Laubbäume]}
    🌲: {en: [pine, pine tree, fir, fir tree, evergreen, conifer, spruce], es: [pino, abeto], fr: [sapin, pin, conifère], de: [Tanne, Tannenbaum, Nadelbaum, Nadelbäume, Fichte]}
    🌴: {en: [palm tree], es: [palmera], fr: [palmier], de: [Palme]}
    🌵: {en: [cactus, cacti], es: [cactus, cacto], fr: [cactus], de: [Kaktus, Kakteen]}
    🪴: {en: [plant, houseplant, potted plant, pot plant, flowerpot], es: [planta, maceta], fr: [plante, plante verte, pot de fleurs], de: [Pflanze, Topfpflanze, Zimmerpflanze, Blumentopf]}
    🌱: {en: [seedling, sprout, grow, growing], es: [brote, plántula, germinar], fr: [germer], de: [Keimling, Sämling, Setzling, wachsen]}
    🍃: {en: [leaf], es: [hoja de árbol], fr: [feuille d’arbre]}
    🍂: {en: [leaves, autumn, autumn leaves, fall leaves], es: [otoño, hojas secas, hojas de otoño], fr: [automne, feuille morte, feuilles mortes, feuilles d’automne], de: [Herbst, Laub, Herbstlaub, Herbstblätter]}
    🌼: {en: [flower], es: [flor, florecita], fr: [fleur], de: [Blume, Blümchen]}
    🌸: {en: [blossom, cherry blossom, spring, springtime], es: [flor de cerezo, primavera], fr: [fleur de cerisier, printemps], de: [Blüte, Kirschblüte, Frühling, Frühjahr]}
    🌹: {en: [rose], de: [Rose]}
    🌷: {en: [tulip], es: [tulipán, tulipanes], fr: [tulipe], de: [Tulpe]}
    🌻: {en: [sunflower], es: [girasol], fr: [tournesol], de: [Sonnenblume]}
    💐: {en: [bouquet, bunch of flowers], es: [ramo, ramo de flores], fr: [bouquet, bouquet de fleurs], de: [Blumenstrauß, Blumensträuße]}
    ☘️: {en: [clover, shamrock], es: [trébol], fr: [trèfle], de: [Klee, Kleeblatt]}
    🌾: {en: [wheat, grain], es: [trigo, espiga], fr: [blé, épi, épi de blé], de: [Weizen, Getreide, Ähre]}
    🍄: {en: [toadstool], es: [seta venenosa], fr: [amanite], de: [Fliegenpilz]}
    🪵: {en: [log, wood, firewood, stump, tree stump], es: [tronco, madera, leña], fr: [bûche, bois, rondin, souche], de: [Holz, Baumstumpf, Brennholz, Holzklotz]}
    🌿: {en: [herb, twig, sprig], es: [ramita], fr: [brindille], de: [Zweig, Kräuter]}
    🍀: {en: [four-leaf clover], es: [trébol de cuatro hojas], fr: [trèfle à quatre feuilles], de: [Glücksklee]}
    🍁: {en: [maple leaf], es: [hoja de arce], fr: [feuille d’érable], de: [Ahornblatt]}
    "\uE002": {en: [poppy], es: [amapola], fr: [coquelicot], de: [Mohnblume, Mohn]}  # poppy
    🌺: {en: [hibiscus], es: [hibisco], fr: [hibiscus], de: [Hibiskus]}
    🪷: {en: [water lily, lotus], es: [nenúfar, flor de loto], fr: [nénuphar, lotus], de: [Seerose, Lotusblume]}
    🎍: {en: [bamboo], es: [bambú], fr: [bambou], de: [Bambus]}

  fruit:
    🍎: {en: [apple, red apple], es: [manzana, manzana roja], fr: [pomme, pomme rouge], de: [Apfel, Äpfel, roter Apfel]}
    🍐: {en: [pear], es: [pera], fr: [poire], de: [Birne]}
    🍊: {en: [orange, tangerine, satsuma, clementine, mandarin], es: [naranja, mandarina, clementina], fr: [orange, mandarine, clémentine], de: [Orange, Apfelsine, Mandarine, Clementine]}
    🍋: {en: [lemon], es: [limón, limones], fr: [citron], de: [Zitrone]}
    🍋‍🟩: {en: [lime], es: [lima, limón verde], fr: [citron vert], de: [Limette]}
    🍌: {en: [banana], es: [plátano, banana, banano, guineo, cambur], fr: [banane], de: [Banane]}
    🍇: {en: [grape, bunch of grapes], es: [uva, racimo de uvas, racimo], fr: [raisin, grappe de raisin, grappe], de: [Traube, Weintraube]}
    🍓: {en: [strawberry], es: [fresa, frutilla, fresón], fr: [fraise], de: [Erdbeere]}
    🫐: {en: [blueberry, berry], es: [arándano, mora azul, baya], fr: [myrtille], de: [Blaubeere, Heidelbeere, Beere]}
    🍒: {en: [cherry], es: [cereza], fr: [cerise], de: [Kirsche]}
    🍑: {en: [peach], es: [melocotón, durazno, melocotones], fr: [pêche], de: [Pfirsich]}
    🍈: {en: [melon, cantaloupe], es: [melón, melones], fr: [melon], de: [Honigmelone]}
    🍉: {en: [watermelon], es: [sandía], fr: [pastèque, melon d’eau], de: [Wassermelone, Melone]}
    🍍: {en: [pineapple], es: [piña, ananá], fr: [ananas], de: [Ananas]}
    🥭: {en: [mango], es: [mango], fr: [mangue], de: [Mango]}
    🥝: {en: [kiwi, kiwi fruit], es: [kiwi], fr: [kiwi], de: [Kiwi]}
    🥥: {en: [coconut], es: [coco], fr: [noix de coco], de: [Kokosnuss]}
    "\uE0C4": {en: [pomegranate], es: [granada], fr: [grenade], de: [Granatapfel]}  # pomegranate
    🍏: {en: [green apple], es: [manzana verde], fr: [pomme verte], de: [grüner Apfel]}

  vegetables:
    🍅: {en: [tomato], es: [tomate, jitomate], fr: [tomate], de: [Tomate, Paradeiser]}
    🥔: {en: [potato], es: [patata, papa], fr: [pomme de terre, pommes de terre, patate], de: [Kartoffel, Erdapfel, Erdäpfel]}
    🍠: {en: [sweet potato, yam], es: [batata, camote, boniato], fr: [patate douce], de: [Süßkartoffel]}
    🥕: {en: [carrot], es: [zanahoria], fr: [carotte], de: [Karotte, Möhre, Mohrrübe, Rüebli]}
    🌽: {en: [corn, sweetcorn, corn on the cob, maize], es: [maíz, elote, choclo, mazorca, mazorca de maíz], fr: [maïs, épi de maïs], de: [Mais, Maiskolben]}
    🥒: {en: [cucumber], es: [pepino], fr: [concombre], de: [Gurke, Salatgurke]}
    🥬: {en: [lettuce], es: [lechuga], fr: [laitue, salade verte], de: [Kopfsalat, Salatkopf]}
    🥦: {en: [broccoli], es: [brócoli, brécol], fr: [brocoli], de: [Brokkoli]}
    🫑: {en: [bell pepper, red pepper, capsicum], es: [pimiento, pimiento rojo, morrón], fr: [poivron, poivron rouge], de: [Paprika, Paprikaschote]}
    🌶️: {en: [chili, chilli, chili pepper, chilli pepper, hot pepper, chillies], es: [ají, guindilla, chile, chile picante], fr: [piment], de: [Chili, Peperoni, Chilischote]}
    🍆: {en: [eggplant, aubergine], es: [berenjena], fr: [aubergine], de: [Aubergine]}
    🧅: {en: [onion], es: [cebolla], fr: [oignon], de: [Zwiebel]}
    🧄: {en: [garlic], es: [ajo], fr: [ail], de: [Knoblauch]}
    🫛: {en: [pea, pod, pea pod], es: [guisante, chícharo, arveja, vaina], fr: [petit pois, petits pois], de: [Erbse, Erbsenschote]}
    🫘: {en: [bean, kidney bean], es: [frijol, alubia, poroto, habichuela, fréjol], fr: [haricot, haricot rouge, haricots rouges], de: [Bohne]}
    🫜: {en: [radish], es: [rábano, rabanito], fr: [radis], de: [Radieschen]}
    🍄‍🟫: {en: [mushroom], es: [champiñón, seta, hongo, champiñones], fr: [champignon], de: [Pilz, Champignon]}
    🥑: {en: [avocado], es: [aguacate, palta], fr: [avocat], de: [Avocado]}
    🫒: {en: [olive], es: [aceituna, oliva], fr: [olive], de: [Olive]}
    🥜: {en: [peanut], es: [cacahuete, cacahuate, maní], fr: [cacahuète], de: [Erdnuss, Erdnüsse]}
    🌰: {en: [chestnut, conker], es: [castaña], fr: [châtaigne], de: [Kastanie, Marone, Esskastanie]}
    🎃: {en: [pumpkin, jack-o’-lantern, Halloween], es: [calabaza, Halloween, calabaza de Halloween], fr: [citrouille, Halloween, potiron], de: [Kürbis, Kürbisse, Halloween]}
    🫚: {en: [ginger], es: [jengibre], fr: [gingembre], de: [Ingwer]}

  meals:
    🍞: {en: [bread, loaf, loaves, loaf of bread], es: [pan, pan de molde], fr: [pain, pain de mie], de: [Brot, Toastbrot, Weißbrot]}
    🥖: {en: [baguette, French bread], es: [barra de pan, baguette], fr: [baguette, baguette de pain], de: [Baguette]}
    🥐: {en: [croissant], es: [cruasán, croissant, cruasanes, medialuna, cuernito], fr: [croissant], de: [Croissant]}
    🥨: {en: [pretzel], es: [pretzel], fr: [bretzel], de: [Brezel, Breze]}
    🥯: {en: [bagel], es: [bagel], fr: [bagel], de: [Bagel]}
    🥞: {en: [pancake], es: [panqueque, tortita, hotcake, panqueca], fr: [pancake], de: [Pfannkuchen, Eierkuchen, Pancake]}
    🧀: {en: [cheese], es: [queso], fr: [fromage], de: [Käse]}
    🧈: {en: [butter], es: [mantequilla], fr: [beurre], de: [Butter]}
    🥚: {en: [egg], es: [huevo], fr: [œuf, oeuf], de: [Ei]}
    🍳: {en: [fried egg, pan, frying pan, fry, frying, skillet], es: [huevo frito, sartén, sartenes, huevos fritos, huevo estrellado, freír], fr: [œuf au plat, poêle, oeuf au plat, frire], de: [Spiegelei, Pfanne, Bratpfanne, braten]}
    🥩: {en: [meat, steak, beef], es: [carne, bistec, filete, chuleta], fr: [viande, steak, bifteck], de: [Fleisch, Steak]}
    🍗: {en: [chicken leg, drumstick], es: [pollo, muslo de pollo], fr: [poulet, cuisse de poulet], de: [Hähnchen, Hähnchenkeule, Hähnchenschenkel]}
    🥓: {en: [bacon], es: [tocino, beicon, bacon, panceta, tocineta], fr: [bacon, lard], de: [Speck]}
    🍔: {en: [hamburger, burger, cheeseburger], es: [hamburguesa], fr: [hamburger, burger, cheeseburger], de: [Hamburger, Burger, Cheeseburger]}
    🍟: {en: [fries, French fries], es: [patatas fritas, papas fritas, papas a la francesa], fr: [frite], de: [Pommes, Pommes frites, Fritten]}
    🍕: {en: [pizza], es: [pizza], fr: [pizza], de: [Pizza, Pizzen]}
    🌭: {en: [hot dog, hotdog], es: [perrito caliente, perro caliente, hot dog, pancho], fr: [hot-dog], de: [Hotdog]}
    🥪: {en: [sandwich], es: [sándwich, emparedado], fr: [sandwich], de: [Sandwich, belegtes Brot]}
    🌮: {en: [taco], es: [taco], fr: [taco], de: [Taco]}
    🌯: {en: [burrito, wrap], fr: [burrito, wrap], de: [Burrito, Wrap]}
    🫔: {en: [tamale], es: [tamal], de: [Tamale]}
    🥘: {en: [paella], es: [paella], fr: [paella], de: [Paella]}
    🍲: {en: [soup, bowl of soup], es: [sopa, caldo], fr: [soupe, potage], de: [Suppe]}
    🥗: {en: [salad], es: [ensalada], fr: [salade], de: [Salat]}
    🍚: {en: [rice], es: [arroz], fr: [riz], de: [Reis]}
    🍝: {en: [pasta, spaghetti], es: [pasta, espagueti, tallarines], fr: [pâtes, spaghetti], de: [Nudel, Spaghetti, Pasta]}
    🍜: {en: [noodle, ramen], es: [fideo, ramen], fr: [nouille, ramen], de: [Ramen]}
    🧂: {en: [salt, salt shaker], es: [sal, salero], fr: [sel, salière], de: [Salz, Salzstreuer]}
    🍯: {en: [honey, honey pot], es: [miel, tarro de miel], fr: [miel, pot de miel], de: [Honig, Honigtopf]}
    🫙‍🟥: {en: [jam, jam jar], es: [mermelada, jalea], fr: [confiture, pot de confiture], de: [Marmelade, Konfitüre, Marmeladenglas]}
    🧇: {en: [waffle], es: [gofre, waffle], fr: [gaufre], de: [Waffel]}
    🫓: {en: [flatbread], es: [arepa, tortilla de maíz], de: [Fladenbrot]}
    🥙: {en: [pita, pitta, kebab], es: [kebab], fr: [kebab], de: [Döner]}
    🥟: {en: [dumpling], es: [empanada, empanadilla], de: [Teigtasche]}
    🍣: {en: [sushi], es: [sushi], fr: [sushi], de: [Sushi]}
    🍛: {en: [curry], es: [curry], fr: [curry], de: [Curry]}
    🧆: {en: [falafel], es: [falafel], fr: [falafel], de: [Falafel]}
    🫕: {en: [fondue], es: [fondue], fr: [fondue], de: [Fondue]}
    🍢: {en: [skewer], es: [brocheta], fr: [brochette], de: [Spieß]}
    🫙‍🟫: {en: [chocolate spread], es: [crema de cacao], fr: [pâte à tartiner], de: [Schokocreme]}

  sweet_things:
    🍦: {en: [ice cream, ice-cream, ice cream cone], es: [helado, cucurucho, cono de helado], fr: [crème glacée, cornet de glace, glace], de: [Eis, Eiscreme, Eistüte, Softeis, Speiseeis]}
    🎂: {en: [cake, birthday cake, birthday], es: [pastel, tarta, cumpleaños, tarta de cumpleaños, pastel de cumpleaños], fr: [gâteau, anniversaire, gâteau d’anniversaire], de: [Torte, Geburtstag, Geburtstagstorte, Geburtstagskuchen]}
    🍰: {en: [piece of cake, slice of cake], es: [trozo de tarta, trozo de pastel, rebanada de pastel], fr: [part de gâteau], de: [Kuchen, Tortenstück, Kuchenstück]}
    🧁: {en: [cupcake, muffin, fairy cake], es: [magdalena, cupcake, pastelito, muffin], fr: [cupcake, muffin], de: [Cupcake, Muffin, Törtchen]}
    🥧: {en: [pie, apple pie], es: [pay], fr: [tarte, tourte]}
    🍪: {en: [cookie, biscuit, chocolate chip cookie], es: [galleta, galletita], fr: [biscuit, cookie], de: [Keks, Plätzchen, Cookie]}
    🍩: {en: [doughnut, donut], es: [dona, dónut, rosquilla], fr: [donut, beignet], de: [Donut]}
    🍫: {en: [chocolate, chocolate bar, bar of chocolate], es: [chocolate, chocolatina, tableta de chocolate], fr: [chocolat, tablette de chocolat], de: [Schokolade, Schokoladentafel, Tafel Schokolade]}
    🍬: {en: [candy, sweets], es: [caramelo, dulces, golosina, chuche], fr: [bonbon, friandise], de: [Bonbon, Süßigkeit]}
    🍭: {en: [lollipop, lolly], es: [piruleta, chupetín, chupetines, chupachups, paleta de caramelo], fr: [sucette], de: [Lutscher, Lolli]}
    🍮: {en: [pudding, flan, dessert], es: [flan, postre, pudin], fr: [flan, crème caramel, dessert], de: [Pudding, Nachtisch, Nachspeise]}
    🍿: {en: [popcorn], es: [palomitas, palomitas de maíz, pochoclo], fr: [pop-corn, popcorn], de: [Popcorn]}
    🍨: {en: [sundae], es: [copa de helado], fr: [coupe de glace], de: [Eisbecher]}
    🥠: {en: [fortune cookie], es: [galleta de la suerte], de: [Glückskeks]}

  drinks_and_dishes:
    💧: {en: [water, drop, drip, raindrop, water drop, droplet], es: [agua, gota, gota de agua, gota de lluvia], fr: [eau, goutte, goutte d’eau, goutte de pluie], de: [Wasser, Tropfen, Wassertropfen, Regentropfen]}
    🥛: {en: [milk, glass, glass of milk], es: [leche, vaso, vaso de leche], fr: [lait, verre, verre de lait], de: [Milch, Glas, Gläser, Glas Milch]}
    🧃: {en: [juice, juice box, fruit juice], es: [zumo, jugo, zumo de frutas, jugo de frutas], fr: [jus, jus de fruit, jus de fruits, brique de jus], de: [Saft, Säfte, Fruchtsaft, Trinkpäckchen]}
    ☕: {en: [cup, coffee, teacup, cup of coffee], es: [taza, café, taza de café], fr: [tasse, café, tasse de café], de: [Tasse, Kaffee, Kaffeetasse]}
    🍵: {en: [tea, cup of tea, green tea], es: [té, taza de té, infusión], fr: [thé, tasse de thé, tisane], de: [Tee, Teetasse]}
    🥤: {en: [soda, drink, soft drink, fizzy drink], es: [bebida, refresco, gaseosa], fr: [boisson, soda], de: [Getränk, Limo, Softdrink]}
    🧊: {en: [ice, ice cube], es: [hielo, cubito de hielo, cubo de hielo, cubitos de hielo], fr: [glaçon], de: [Eiswürfel]}
    🫖: {en: [teapot], es: [tetera], fr: [théière], de: [Teekanne]}
    "\uE153": {en: [jug, pitcher], es: [jarra], fr: [pichet, cruche, broc], de: [Krug, Kanne, Krüge]}  # milk jug
    "\uE0CC": {en: [bottle, water bottle, plastic bottle, bottle of water], es: [botella, botella de agua, botella de plástico], fr: [bouteille, bouteille d’eau], de: [Flasche, Wasserflasche, Plastikflasche]}  # plastic bottle
    🍼: {en: [baby bottle], es: [biberón, biberones, mamadera, mamila], fr: [biberon], de: [Babyflasche, Fläschchen]}
    🫙: {en: [jar], es: [frasco, tarro], fr: [bocal], de: [Einmachglas]}
    🥫: {en: [tin, tin can, canned food], es: [lata, lata de conservas], fr: [boîte de conserve, conserve], de: [Dose, Konserve, Konservendose, Büchse]}
    🥣: {en: [bowl], es: [tazón, bol, cuenco, tazones], fr: [bol], de: [Schüssel, Müslischale]}
    🍽️: {en: [plate, dish], es: [plato], fr: [assiette], de: [Teller]}
    🍴: {en: [knife and fork, cutlery, silverware], es: [cubiertos, cuchillo y tenedor], fr: [couverts], de: [Besteck, Messer und Gabel]}
    🥄: {en: [spoon, teaspoon, tablespoon], es: [cuchara, cucharita, cucharilla], fr: [cuillère, cuiller, petite cuillère], de: [Löffel, Teelöffel, Esslöffel]}
    🔪: {en: [knife, knives], es: [cuchillo], fr: [couteau], de: [Messer]}
    🥢: {en: [chopstick], es: [palillos chinos], fr: [baguettes chinoises], de: [Essstäbchen, Stäbchen]}
    "\uE0CB": {en: [mineral water, glass bottle], es: [agua mineral], fr: [eau minérale], de: [Mineralwasser, Sprudel, Glasflasche]}  # glass bottle
    🧋: {en: [bubble tea], es: [té de burbujas], fr: [bubble tea], de: [Bubble Tea]}
    "\uE0C6": {en: [coffee bean], es: [grano de café], fr: [grain de café], de: [Kaffeebohne]}  # roasted coffee bean
    "\uE152": {en: [coffee pot], es: [cafetera], fr: [cafetière], de: [Espressokocher]}  # moka pot
    "\uE155": {en: [coffee maker, coffee machine], es: [máquina de café], fr: [machine à café], de: [Kaffeemaschine]}  # drip coffee maker
    "\uE257": {en: [funnel], es: [embudo], fr: [entonnoir], de: [Trichter]}  # filter

  home:
    🏠: {en: [house, home, cottage], es: [casa, hogar, casita], fr: [maison], de: [Haus, Häuser, Zuhause, Häuschen]}
    🚪: {en: [door, front door], es: [puerta], fr: [porte, porte d’entrée], de: [Tür, Haustür]}
    🪟: {en: [window], es: [ventana], fr: [fenêtre], de: [Fenster]}
    "\uE202": {en: [stairs, staircase, stairway], es: [escaleras, escalera], fr: [escalier], de: [Treppe]}  # stairway
    🧱: {en: [brick, wall, brick wall], es: [ladrillo, muro, pared], fr: [brique, mur, mur de briques], de: [Mauer, Ziegel, Ziegelstein, Backstein]}
    🛏️: {en: [bed], es: [cama], fr: [lit], de: [Bett]}
    🪑: {en: [chair], es: [silla], fr: [chaise], de: [Stuhl, Stühle]}
    "\uE200": {en: [table, dining table, dining room], es: [mesa, comedor], fr: [table, salle à manger], de: [Tisch, Esstisch, Esszimmer]}  # cafeteria
    "\uE141": {en: [armchair], es: [sillón, sillones, butaca], fr: [fauteuil], de: [Sessel]}  # armchair
    🛋️: {en: [sofa, couch, settee, living room, sitting room, lounge], es: [sofá, sala de estar, salón], fr: [canapé, sofa, divan, salon, salle de séjour], de: [Sofa, Couch, Wohnzimmer]}
    🖼️: {en: [picture, picture frame, frame], es: [cuadro], fr: [cadre], de: [Bild, Gemälde, Bilderrahmen]}
    🪞: {en: [mirror], es: [espejo], fr: [miroir], de: [Spiegel]}
    🕰️: {en: [clock], es: [reloj], fr: [horloge, pendule], de: [Uhr]}
    ⏰: {en: [alarm clock, alarm], es: [despertador, reloj despertador], fr: [réveil, réveille-matin], de: [Wecker]}
    ⌛: {en: [hourglass, sand timer, egg timer], es: [reloj de arena], fr: [sablier], de: [Sanduhr]}
    💡: {en: [light bulb, lightbulb, bulb], es: [bombilla, foco, luz, bombillo, ampolleta], fr: [ampoule, lumière], de: [Glühbirne, Licht, Glühlampe]}
    🕯️: {en: [candle], es: [vela], fr: [bougie], de: [Kerze]}
    🔦: {en: [flashlight, torch], es: [linterna], fr: [lampe de poche, lampe torche], de: [Taschenlampe]}
    🔑: {en: [key], es: [llave], fr: [clé, clef], de: [Schlüssel]}
    🔒: {en: [lock, padlock], es: [candado], fr: [cadenas], de: [Vorhängeschloss]}
    🔔: {en: [bell], es: [campana, campanilla, campanita], fr: [cloche, clochette], de: [Glocke, Glöckchen]}
    🛁: {en: [bath, bathtub, tub], es: [bañera, tina], fr: [baignoire, bain], de: [Badewanne, Wanne]}
    🚿: {en: [shower], es: [ducha, ducharse], fr: [douche, se doucher, prendre une douche], de: [Dusche, duschen]}
    🚽: {en: [toilet, loo], es: [inodoro, váter, retrete, excusado], fr: [toilettes, WC], de: [Toilette, Klo, WC]}
    🧻: {en: [toilet paper, toilet roll], es: [papel higiénico], fr: [papier toilette, papier hygiénique], de: [Toilettenpapier, Klopapier, Klorolle]}
    🧼: {en: [soap, bar of soap], es: [jabón, jabones, pastilla de jabón], fr: [savon, savonnette], de: [Seife]}
    🧽: {en: [sponge], es: [esponja], fr: [éponge], de: [Schwamm, Schwämme]}
    🪥: {en: [toothbrush, brush teeth, brush your teeth], es: [cepillo de dientes, cepillo dental, lavarse los dientes, cepillarse los dientes], fr: [brosse à dents, se brosser les dents], de: [Zahnbürste, Zähne putzen]}
    🧹: {en: [broom, sweep, sweeping, broomstick], es: [escoba, barrer], fr: [balai, balayer], de: [Besen, fegen, kehren]}
    🪣: {en: [bucket, pail], es: [cubeta, balde, cubo], fr: [seau], de: [Eimer, Kübel]}
    🧺: {en: [basket, picnic basket], es: [cesta, canasta, cesto], fr: [panier], de: [Korb, Körbe, Picknickkorb]}
    🗑️: {en: [bin, trash can, garbage can, wastebasket, rubbish bin, wastepaper basket, waste bin], es: [papelera, cubo de basura, cubo de la basura, bote de basura], fr: [poubelle, corbeille, corbeille à papier], de: [Papierkorb, Mülleimer, Abfalleimer, Papierkörbe]}
    "\uE1CF": {en: [washing machine], es: [lavadora, lavarropas], fr: [machine à laver, lave-linge, laveuse], de: [Waschmaschine]}  # washing machine
    🏺: {en: [vase, amphora], es: [jarrón, jarrones, florero, vasija, ánfora], fr: [vase, amphore], de: [Vase, Blumenvase, Amphore]}
    📦: {en: [box, parcel, package, cardboard box], es: [caja, paquete, caja de cartón], fr: [boîte, carton, colis, paquet, boîte en carton], de: [Karton, Paket, Kiste, Schachtel, Päckchen]}
    ✉️: {en: [envelope, mail], es: [carta], fr: [enveloppe, courrier], de: [Brief, Briefumschlag, Umschlag, Kuvert]}
    📫: {en: [mailbox], es: [buzón, buzones], fr: [boîte aux lettres]}
    📮: {en: [postbox, pillar box], de: [Briefkasten, Briefkästen]}
    📰: {en: [newspaper], es: [periódico], fr: [journal], de: [Zeitung]}
    🏷️: {en: [tag, label], es: [etiqueta], fr: [étiquette], de: [Etikett]}
    🪙: {en: [coin], es: [moneda], fr: [pièce de monnaie], de: [Münze, Geldstück]}
    💰: {en: [money, money bag], es: [dinero], fr: [argent], de: [Geld, Geldsack]}
    🛒: {en: [shopping cart, shopping trolley, trolley], es: [carrito de compras, carro de la compra, carrito de la compra, carrito de supermercado], fr: [caddie, chariot], de: [Einkaufswagen]}
    🧵: {en: [thread, spool, cotton reel], es: [hilo, carrete, carrete de hilo], fr: [fil, bobine, bobine de fil], de: [Faden, Garn, Nähgarn, Fäden]}
    🪡: {en: [needle, sew, sewing], es: [aguja, coser], fr: [aiguille, coudre], de: [Nadel, Nähnadel, nähen]}
    🧶: {en: [yarn, wool, ball of wool, ball of yarn], es: [lana, ovillo, ovillo de lana, estambre], fr: [laine, pelote, pelote de laine], de: [Wolle, Wollknäuel]}
    🪢: {en: [knot], es: [nudo], fr: [nœud, noeud], de: [Knoten]}
    🧷: {en: [safety pin], es: [imperdible], fr: [épingle à nourrice], de: [Sicherheitsnadel]}
    🏡: {en: [garden, yard, backyard], es: [jardín], fr: [jardin], de: [Garten, Gärten]}
    🚰: {en: [tap, faucet, drinking water], es: [grifo, agua potable, canilla], fr: [robinet, eau potable], de: [Wasserhahn, Trinkwasser]}
    🧴: {en: [lotion, shampoo, liquid soap], es: [champú, loción, jabón líquido], fr: [shampoing, shampooing, savon liquide], de: [Shampoo, Lotion, Flüssigseife]}
    🪒: {en: [razor], es: [maquinilla de afeitar], fr: [rasoir], de: [Rasierer]}
    🪮: {en: [afro comb, hair pick], de: [Afrokamm]}
    🪠: {en: [plunger], es: [desatascador], fr: [ventouse], de: [Saugglocke]}
    🪤: {en: [mousetrap, trap], es: [ratonera], fr: [piège à souris, piège], de: [Mausefalle, Falle]}
    "\uE0B1": {en: [spray, spray bottle], es: [pulverizador, espray], fr: [vaporisateur, spray], de: [Sprühflasche, sprühen]}  # sanitizer spray
    "\uE262": {en: [dustbin, trash, rubbish, garbage], es: [basura], fr: [ordures, déchets], de: [Mülltonne, Müll, Abfall]}  # delete
    ♻️: {en: [recycle, recycling], es: [reciclar, reciclaje], fr: [recycler, recyclage], de: [Recycling, recyceln]}
    "\uE30F": {en: [hot-water bottle], es: [bolsa de agua caliente], fr: [bouillotte], de: [Wärmflasche]}  # hot-water bottle
    "\uE32B": {en: [bathroom scales], es: [báscula], fr: [pèse-personne], de: [Personenwaage]}  # scales
    ⏲️: {en: [timer], es: [temporizador], fr: [minuteur], de: [Küchenwecker]}
    🗄️: {en: [filing cabinet, drawer], es: [archivador, cajón], fr: [tiroir], de: [Aktenschrank, Schublade]}
    💵: {en: [dollar, dollar bill, banknote, cash], es: [dólar], fr: [dollar], de: [Dollar]}
    💶: {en: [euro], es: [euro], fr: [euro, billet de banque], de: [Euro, Geldschein]}
    💳: {en: [credit card, bank card], es: [tarjeta de crédito], fr: [carte bancaire, carte de crédit], de: [Kreditkarte, Bankkarte]}
    🧾: {en: [receipt], es: [recibo], fr: [ticket de caisse], de: [Kassenbon, Kassenzettel]}

  machines:
    📺: {en: [television, TV, telly, watch TV], es: [televisión, televisor, tele, televisiones, TV, ver la tele, ver la televisión], fr: [télévision, télé, téléviseur, regarder la télé, regarder la télévision], de: [Fernseher, Fernsehen, TV]}
    📻: {en: [radio], es: [radio], fr: [radio], de: [Radio]}
    ☎️: {en: [telephone, phone], es: [teléfono], fr: [téléphone], de: [Telefon]}
    📱: {en: [mobile phone, cell phone, smartphone, cellphone], es: [móvil, celular, teléfono móvil, teléfono celular], fr: [téléphone portable, smartphone, téléphone mobile, cellulaire], de: [Handy, Smartphone, Mobiltelefon]}
    📷: {en: [camera], es: [cámara, cámara de fotos, cámara fotográfica], fr: [appareil photo, appareils photo], de: [Kamera, Fotoapparat]}
    🎧: {en: [headphones, listen to music], es: [auriculares, audífonos, escuchar música], fr: [écouteurs, casque audio, écouter de la musique], de: [Kopfhörer, Musik hören]}
    🔋: {en: [battery], es: [pila], fr: [pile], de: [Batterie, Akku]}
    🔌: {en: [plug], es: [enchufe], de: [Stecker]}
    "\uE144": {en: [socket, outlet], es: [toma de corriente, tomacorriente], fr: [prise, prise électrique, prise de courant], de: [Steckdose]}  # outlet
    🤖: {en: [robot], es: [robot], fr: [robot], de: [Roboter]}
    📹: {en: [video camera, camcorder], es: [videocámara, cámara de vídeo], fr: [caméscope], de: [Videokamera]}
    🎥: {en: [movie camera, cinema], es: [cine], fr: [caméra, cinéma], de: [Filmkamera, Kino]}
    🎬: {en: [movie, film, clapperboard], es: [película], fr: [film], de: [Film]}
    📽️: {en: [projector], es: [proyector], fr: [projecteur], de: [Projektor]}
    💿: {en: [CD, DVD, disc], es: [CD, DVD], fr: [CD, DVD, disque], de: [CD, DVD]}
    📣: {en: [megaphone], es: [megáfono], fr: [mégaphone, porte-voix], de: [Megafon, Megaphon]}
    📡: {en: [satellite dish], es: [antena parabólica], fr: [antenne parabolique], de: [Satellitenschüssel]}
    "\uE1CB": {en: [cable], es: [cable], fr: [câble], de: [Kabel]}  # cable
    "\uE1D2": {en: [drone], es: [dron], fr: [drone], de: [Drohne]}  # drone
    "\uE1CE": {en: [smartwatch], es: [reloj inteligente], fr: [montre connectée], de: [Smartwatch]}  # smartwatch
    "\uE1D6": {en: [solar panel], es: [panel solar, placa solar], fr: [panneau solaire], de: [Solarzelle, Solarmodul]}  # solar cell
    "\uE2D1": {en: [wind turbine], es: [aerogenerador], fr: [éolienne], de: [Windrad, Windräder]}  # wind energy

  computers:
    💻: {en: [laptop], es: [portátil, ordenador portátil, computadora portátil, laptop], fr: [ordinateur portable], de: [Laptop, Notebook]}
    🖥️: {en: [computer, screen, monitor, desktop computer, PC], es: [ordenador, computadora, computador, pantalla, monitor], fr: [ordinateur, écran, ordi], de: [Computer, Bildschirm, Monitor, PC]}
    "\uE1CC": {en: [tablet, iPad], es: [tableta, tablet], fr: [tablette], de: [Tablet]}  # tablet
    ⌨️: {en: [keyboard], es: [teclado], fr: [clavier], de: [Tastatur]}
    🖨️: {en: [printer], es: [impresora], fr: [imprimante], de: [Drucker]}
    🖱️: {en: [computer mouse], es: [ratón de ordenador], fr: [souris d’ordinateur], de: [Computermaus]}
    📧: {en: [email], es: [correo electrónico, email], fr: [e-mail, courriel], de: [E-Mail]}
    🌐: {en: [internet], es: [internet], fr: [internet], de: [Internet]}
    "\uE254": {en: [wifi], es: [wifi], fr: [wifi], de: [WLAN]}  # wifi
    "\uE258": {en: [cursor], es: [cursor], fr: [curseur], de: [Mauszeiger, Cursor]}  # cursor
    "\uE252": {en: [download, downloading], es: [descargar], fr: [télécharger], de: [herunterladen]}  # download
    🕹️: {en: [joystick], es: [joystick], fr: [joystick], de: [Joystick]}
    🧑‍💻: {en: [programmer], es: [programador, programadora, informático], fr: [informaticien, informaticienne], de: [Programmierer, Programmiererin]}

  tools:
    🔨: {en: [hammer, hammering], es: [martillo, martillar], fr: [marteau], de: [Hammer, hämmern]}
    🪚: {en: [handsaw], es: [serrucho, sierra], fr: [scie], de: [Säge, sägen]}
    "\uE347": {en: [axe, ax], es: [hacha], fr: [hache], de: [Axt, Beil]}  # axe
    🪛: {en: [screwdriver], es: [destornillador, desarmador], fr: [tournevis], de: [Schraubenzieher, Schraubendreher]}
    🔧: {en: [wrench, spanner], es: [llave inglesa], fr: [clé plate, clé anglaise], de: [Schraubenschlüssel]}
    🔩: {en: [bolt], es: [tornillo], fr: [boulon], de: [Schraube]}
    🛠️: {en: [tool], es: [herramienta], fr: [outil], de: [Werkzeug]}
    🧰: {en: [toolbox, toolkit], es: [caja de herramientas], fr: [boîte à outils, caisse à outils], de: [Werkzeugkasten, Werkzeugkiste, Werkzeugkoffer]}
    🪏: {en: [shovel, dig, digging], es: [pala, cavar], fr: [pelle, creuser], de: [Schaufel, graben, Schippe]}
    "\uE345": {en: [spade], fr: [bêche], de: [Spaten]}  # spade
    "\uE344": {en: [wheelbarrow], es: [carretilla], fr: [brouette], de: [Schubkarre]}  # wheelbarrow
    "\uE343": {en: [lawn mower, lawnmower, mow, mowing], es: [cortacésped, cortar el césped], fr: [tondeuse, tondeuse à gazon, tondre], de: [Rasenmäher, Rasen mähen, mähen]}  # lawn mower
    🪜: {en: [ladder], es: [escalera de mano], fr: [échelle], de: [Leiter]}
    ⛓️: {en: [chain], es: [cadena], fr: [chaîne], de: [Kette]}
    🪝: {en: [hook, fish hook], es: [anzuelo, gancho], fr: [crochet, hameçon], de: [Haken, Angelhaken]}
    ⚙️: {en: [cog, gear, cogwheel], es: [engranaje], fr: [engrenage, roue dentée], de: [Zahnrad, Zahnräder]}
    🧲: {en: [magnet], es: [imán, imanes], fr: [aimant], de: [Magnet]}
    ⚖️: {en: [scales, weigh, weighing], es: [balanza, pesar], fr: [balance, peser], de: [Waage]}
    🧯: {en: [fire extinguisher], es: [extintor], fr: [extincteur], de: [Feuerlöscher]}
    ⛏️: {en: [pickaxe], fr: [pioche], de: [Spitzhacke]}
    "\uE346": {en: [trowel], es: [pala de jardín], fr: [transplantoir], de: [Pflanzschaufel]}  # trowel
    "\uE318": {en: [tweezers], es: [pinza de depilar], fr: [pince à épiler], de: [Pinzette]}  # forceps
    🛢️: {en: [oil drum, barrel], es: [bidón, barril], fr: [baril], de: [Ölfass]}

  school:
    🏫: {en: [school, primary school, elementary school], es: [escuela, colegio, cole], fr: [école, école primaire], de: [Schule, Grundschule]}
    🎒: {en: [backpack, schoolbag, school bag, rucksack, book bag], es: [mochila], fr: [sac à dos, cartable, sac d’école], de: [Rucksack, Schultasche, Schulranzen, Ranzen, Tornister]}
    📚: {en: [books], es: [libros], fr: [livres], de: [Bücher]}
    📒: {en: [notebook, exercise book, copybook], es: [cuaderno, libreta], fr: [cahier, carnet], de: [Heft, Notizbuch, Schulheft, Schreibheft]}
    🗒️: {en: [notepad, pad], es: [bloc, bloc de notas], fr: [bloc-notes, calepin], de: [Notizblock, Schreibblock]}
    📄: {en: [paper, page, sheet of paper, piece of paper], es: [papel, hoja de papel, página, folio], fr: [papier, feuille de papier, page], de: [Papier, Blatt Papier, Zettel]}
    📁: {en: [folder], es: [carpeta], fr: [dossier], de: [Mappe]}
    ✏️: {en: [pencil], es: [lápiz], fr: [crayon, crayon à papier, crayon de papier], de: [Bleistift, Stift]}
    🖊️: {en: [pen, ballpoint pen, biro], es: [bolígrafo, boli, birome], fr: [stylo, stylo à bille, stylo-bille], de: [Kugelschreiber, Kuli]}
    🖋️: {en: [fountain pen], es: [pluma estilográfica], fr: [stylo plume, stylo-plume], de: [Füller, Füllfederhalter]}
    🖍️: {en: [crayon, wax crayon, colouring, coloring], es: [crayón, crayola, crayones, crayón de cera, colorear], fr: [crayon de cire, craie grasse, colorier], de: [Wachsmalstift, Wachsmalkreide, Wachsmaler, ausmalen]}
    🖌️: {en: [paintbrush, brush], es: [pincel], fr: [pinceau], de: [Pinsel]}
    📏: {en: [ruler, measure, measuring], es: [regla, medir], fr: [règle, mesurer], de: [Lineal, messen]}
    📐: {en: [set square], es: [escuadra], fr: [équerre], de: [Geodreieck]}
    ✂️: {en: [scissors, cut, cutting, cut out], es: [tijera, cortar, recortar], fr: [ciseaux, couper, découper], de: [Schere, schneiden, ausschneiden]}
    📎: {en: [paper clip, paperclip, clip], es: [clip, sujetapapeles], de: [Büroklammer]}
    📌: {en: [pin, pushpin, tack, thumbtack, drawing pin], es: [chincheta, tachuela], fr: [punaise], de: [Pinnnadel, Reißzwecke]}
    📋: {en: [clipboard], es: [portapapeles], de: [Klemmbrett]}
    📅: {en: [calendar], es: [calendario, almanaque], fr: [calendrier], de: [Kalender]}
    🧮: {en: [abacus], es: [ábaco], fr: [boulier], de: [Abakus, Rechenrahmen]}
    🗺️: {en: [map, world map], es: [mapa, mapamundi, mapa del mundo], fr: [carte du monde, planisphère], de: [Landkarte, Weltkarte]}
    🧭: {en: [compass], es: [brújula], fr: [boussole], de: [Kompass]}
    🔍: {en: [magnifying glass, magnifier, hand lens], es: [lupa], fr: [loupe], de: [Lupe, Vergrößerungsglas]}
    🔬: {en: [microscope], es: [microscopio], fr: [microscope], de: [Mikroskop]}
    🔭: {en: [telescope], es: [telescopio], fr: [télescope], de: [Teleskop, Fernrohr]}
    🌡️: {en: [thermometer, temperature], es: [termómetro, temperatura], fr: [thermomètre, température], de: [Thermometer, Temperatur]}
    ⏱️: {en: [stopwatch], es: [cronómetro], fr: [chronomètre], de: [Stoppuhr]}
    👝: {en: [pencil case, pencil pouch, pouch], es: [estuche, cartuchera], fr: [trousse], de: [Federmäppchen, Mäppchen, Federtasche, Federmappe, Etui]}
    📝: {en: [homework, worksheet], es: [deberes, tarea], fr: [devoirs], de: [Hausaufgabe, Arbeitsblatt]}
    📕: {en: [textbook], es: [libro de texto], fr: [manuel scolaire], de: [Schulbuch, Schulbücher]}
    🔖: {en: [bookmark], es: [marcapáginas], fr: [marque-page], de: [Lesezeichen]}
    🔤: {en: [alphabet, ABC], es: [abecedario, alfabeto], fr: [alphabet], de: [Alphabet, ABC]}
    🔠: {en: [capital letters, letters], es: [mayúsculas, letras], fr: [majuscules, lettres], de: [Großbuchstaben, Buchstaben]}
    ❓: {en: [question mark, question], es: [signo de interrogación, pregunta], fr: [point d’interrogation, question], de: [Fragezeichen, Frage]}
    ❗: {en: [exclamation mark, exclamation point], es: [signo de exclamación], fr: [point d’exclamation], de: [Ausrufezeichen]}
    ✔️: {en: [tick, check mark, "yes", correct], es: [sí, correcto], fr: [oui, vrai], de: [Häkchen, ja, richtig]}
    ❌: {en: [wrong, "no"], es: ["no", incorrecto], fr: [non, faux], de: [nein, falsch]}
    🧪: {en: [test tube, science, experiment, chemistry], es: [tubo de ensayo, ciencias, experimento, química], fr: [tube à essai, éprouvette, sciences, chimie], de: [Reagenzglas, Experiment, Chemie]}
    ⚛️: {en: [atom], es: [átomo], fr: [atome], de: [Atom]}
    🧬: {en: [DNA], es: [ADN], fr: [ADN], de: [DNA]}
    📊: {en: [bar chart, bar graph, graph], es: [gráfico de barras, gráfico], fr: [diagramme en barres, graphique], de: [Säulendiagramm, Diagramm]}
    📜: {en: [scroll], es: [pergamino], fr: [parchemin], de: [Schriftrolle]}
    🎓: {en: [graduation cap, graduation], es: [birrete, graduación], de: [Doktorhut]}

  clothes:
    👕: {en: [T-shirt, tshirt, tee shirt, polo shirt], es: [camiseta, playera, remera, polera], fr: [tee-shirt, T-shirt, polo], de: [T-Shirt, Poloshirt]}
    👔: {en: [shirt, shirt and tie], es: [camisa], fr: [chemise], de: [Hemd]}
    👚: {en: [blouse], es: [blusa], fr: [chemisier], de: [Bluse]}
    👖: {en: [trousers, pants, jeans, blue jeans], es: [pantalón, vaqueros, jeans, pantalones, tejanos, pantalones vaqueros], fr: [pantalon, jean], de: [Hose, Jeans, Jeanshose]}
    🩳: {en: [shorts, swimming trunks, swim shorts], es: [pantalón corto, pantalones cortos, short, bermudas], fr: [short, bermuda, short de bain], de: [kurze Hose, Shorts, kurze Hosen, Badehose]}
    👗: {en: [dress], es: [vestido], fr: [robe], de: [Kleid]}
    🧥: {en: [coat, overcoat, trench coat], es: [abrigo, gabardina], fr: [manteau], de: [Mantel, Mäntel]}
    🩱: {en: [swimsuit, swimming costume, bathing suit, swimming suit], es: [bañador, traje de baño], fr: [maillot de bain], de: [Badeanzug, Badeanzüge]}
    🩲: {en: [underpants, underwear, knickers, briefs], es: [calzoncillo, ropa interior, bragas], fr: [slip, culotte, sous-vêtement], de: [Unterhose, Unterwäsche]}
    👘: {en: [kimono], es: [kimono, quimono], fr: [kimono], de: [Kimono]}
    🧣: {en: [scarf, scarves], es: [bufanda], fr: [écharpe], de: [Schal]}
    "\uE342": {en: [glove, gardening gloves], es: [guante], fr: [gant, gants de jardinage], de: [Handschuh, Gartenhandschuh]}  # gardening gloves
    🧤: {en: [mitten], es: [manopla, mitón], fr: [moufle, mitaine], de: [Fäustling, Fausthandschuh]}
    🧦: {en: [sock], es: [calcetín, calcetines], fr: [chaussette], de: [Socke, Strumpf, Strümpfe, Söckchen]}
    👞: {en: [shoe], es: [zapato], fr: [chaussure, soulier], de: [Schuh]}
    👟: {en: [sneaker, trainers, running shoe, sports shoe, tennis shoe], es: [zapatilla, zapatillas de deporte, zapatillas deportivas, deportivas], fr: [baskets, chaussure de sport, chaussures de sport], de: [Turnschuh, Sportschuh, Sneaker]}
    👢: {en: [boot], es: [bota], fr: [botte], de: [Stiefel]}
    👡: {en: [sandal], es: [sandalia], fr: [sandale], de: [Sandale]}
    🩴: {en: [flip-flop, flip flop], es: [chancla, chancleta, ojota], fr: [tong], de: [Flipflop, Badelatschen]}
    👒: {en: [hat, sun hat, straw hat], es: [sombrero, sombrero de paja, pamela], fr: [chapeau, chapeau de paille, chapeau de soleil], de: [Hut, Hüte, Sonnenhut, Strohhut]}
    🎩: {en: [top hat], es: [sombrero de copa, chistera], fr: [haut-de-forme], de: [Zylinderhut]}
    🧢: {en: [cap, baseball cap], es: [gorra, cachucha], fr: [casquette], de: [Kappe, Schirmmütze, Käppi, Basecap]}
    "\uE14A": {en: [helmet], es: [casco], fr: [casque], de: [Helm]}  # motorbike helmet
    👑: {en: [crown], es: [corona], fr: [couronne], de: [Krone]}
    👓: {en: [glasses, eyeglasses, spectacles], es: [gafas, lentes, anteojos, espejuelos], fr: [lunettes], de: [Brille]}
    🕶️: {en: [sunglasses], es: [gafas de sol, lentes de sol], fr: [lunettes de soleil], de: [Sonnenbrille]}
    ⌚: {en: [watch, wristwatch], es: [reloj de pulsera, reloj pulsera], fr: [montre], de: [Armbanduhr]}
    💍: {en: [ring], es: [anillo, sortija], fr: [bague, anneau], de: [Ring, Fingerring]}
    💎: {en: [gem, jewel, diamond, gemstone], es: [diamante, gema, joya, piedra preciosa], fr: [diamant, pierre précieuse], de: [Diamant, Edelstein, Juwel]}
    🎀: {en: [ribbon, hair bow], es: [lazo, moño, lacito], fr: [ruban], de: [Schleife, Haarschleife]}
    🛍️: {en: [bag, shopping bag, shopping, go shopping], es: [bolsa, bolsa de la compra, ir de compras], fr: [sac, sac de courses, faire les courses], de: [Tüte, Einkaufstasche, einkaufen]}
    👜: {en: [handbag], es: [bolso], fr: [sac à main], de: [Tasche, Handtasche]}
    👛: {en: [purse, coin purse], es: [monedero], fr: [porte-monnaie], de: [Geldbeutel, Geldbörse, Portemonnaie]}
    🧳: {en: [suitcase, luggage, baggage], es: [maleta, equipaje, valija], fr: [valise, bagage], de: [Koffer, Gepäck, Reisekoffer]}
    💼: {en: [briefcase], es: [maletín, maletines, portafolio], fr: [mallette, porte-documents], de: [Aktentasche, Aktenkoffer]}
    ☂️: {en: [umbrella], es: [paraguas], fr: [parapluie], de: [Regenschirm, Schirm]}
    🪭: {en: [fan], es: [abanico], fr: [éventail]}
    💄: {en: [lipstick], es: [pintalabios, lápiz labial, barra de labios], fr: [rouge à lèvres], de: [Lippenstift]}
    👠: {en: [high heel, high-heeled shoe], es: [zapato de tacón, zapatos de tacón, tacón], fr: [chaussure à talon, chaussures à talons, escarpin], de: [Stöckelschuh]}
    🥾: {en: [hiking boot, walking boot], es: [bota de montaña, botas de montaña, botín], fr: [chaussure de randonnée, chaussures de randonnée, bottine], de: [Wanderschuh, Wanderstiefel]}
    🩰: {en: [ballet shoe], es: [zapatilla de ballet, zapatillas de ballet], fr: [chausson de danse, chaussons de danse], de: [Ballettschuh]}
    🎽: {en: [tank top], es: [camiseta de tirantes], fr: [débardeur], de: [Trägerhemd]}
    🦺: {en: [safety vest], es: [chaleco reflectante, chaleco], fr: [gilet de sécurité], de: [Warnweste, Weste]}
    🥼: {en: [lab coat], es: [bata de laboratorio], fr: [blouse blanche], de: [Kittel, Laborkittel]}
    🥽: {en: [goggles, safety goggles], es: [gafas de protección], fr: [lunettes de protection], de: [Schutzbrille]}
    🥻: {en: [sari], es: [sari], fr: [sari], de: [Sari]}
    🧕: {en: [headscarf, hijab], es: [hiyab], fr: [hijab], de: [Kopftuch]}
    👳: {en: [turban], es: [turbante], fr: [turban], de: [Turban]}
    💅: {en: [nail polish, nail varnish, fingernail], es: [esmalte de uñas, pintaúñas, uña], fr: [vernis à ongles, ongle], de: [Nagellack, Fingernagel, Fingernägel]}

  body:
    👁️: {en: [eye], es: [ojo], fr: [œil, oeil], de: [Auge]}
    👀: {en: [eyes, look, looking, see, seeing, sight], es: [ojos, mirar, ver, vista, mira], fr: [yeux, regarder, voir, vue, regarde], de: [Augen, sehen, schauen, gucken]}
    👂: {en: [ear, hear, hearing, listen, listening], es: [oreja, oído, oír, escuchar, escucha], fr: [oreille, écouter, entendre, ouïe, écoute], de: [Ohr, hören, zuhören]}
    👃: {en: [nose, smell, smelling], es: [nariz, oler, olfato], fr: [nez, odorat], de: [Nase, riechen]}
    👄: {en: [mouth, lip], es: [boca, labio], fr: [bouche, lèvre], de: [Mund, Lippe]}
    👅: {en: [tongue], es: [lengua], fr: [langue], de: [Zunge]}
    🦷: {en: [tooth, teeth, molar], es: [diente, muela], fr: [dent, molaire], de: [Zahn, Zähne, Backenzahn]}
    🖐️: {en: [hand], es: [mano], fr: [main], de: [Hand, Hände]}
    ☝️: {en: [finger, index finger], es: [dedo, dedo índice], fr: [doigt, index], de: [Finger, Zeigefinger]}
    👍: {en: [thumb, thumbs up, good], es: [pulgar, dedo pulgar, bien], fr: [pouce, bien], de: [Daumen, Daumen hoch, gut]}
    ✊: {en: [fist], es: [puño], fr: [poing], de: [Faust]}
    💪: {en: [arm, muscle, strong, strength], es: [brazo, músculo, fuerte, fuerza], fr: [bras, muscle, fort, forte, force], de: [Arm, Muskel, stark, Kraft]}
    🦵: {en: [leg], es: [pierna], fr: [jambe], de: [Bein]}
    🦶: {en: [foot, feet], es: [pie], fr: [pied], de: [Fuß, Füße]}
    👣: {en: [footprint, footstep], es: [pisada], fr: [trace de pas, traces de pas, empreinte de pied], de: [Fußabdruck, Fußspur, Fußabdrücke]}
    🧍: {en: [body, stand, standing, stand up], es: [cuerpo, de pie, estar de pie, cuerpo humano], fr: [corps, debout, être debout, corps humain], de: [Körper, stehen]}
    🧔: {en: [beard], es: [barba, barbudo], fr: [barbe, barbu], de: [Bart, Vollbart, Bärte]}
    🦴: {en: [bone], es: [hueso], fr: [os], de: [Knochen]}
    💀: {en: [skull], es: [calavera, cráneo], fr: [crâne, tête de mort], de: [Schädel, Totenkopf]}
    🧠: {en: [brain], es: [cerebro], fr: [cerveau], de: [Gehirn, Hirn]}
    🫁: {en: [lung], es: [pulmón, pulmones], fr: [poumon], de: [Lunge]}
    ❤️: {en: [heart, love], es: [corazón, amor, corazones], fr: [cœur, coeur, amour], de: [Herz, Liebe]}
    "\uE31D": {en: [headache], es: [dolor de cabeza], fr: [mal de tête, mal à la tête], de: [Kopfschmerzen, Kopfweh]}  # headache
    "\uE31E": {en: [earache], es: [dolor de oído], fr: [mal d’oreille, mal à l’oreille, mal aux oreilles], de: [Ohrenschmerzen, Ohrenweh]}  # earache
    "\uE306": {en: [plaster, band-aid, bandage, sticking plaster], es: [tirita, curita], fr: [pansement, sparadrap], de: [Pflaster]}  # plaster
    💊: {en: [pill, capsule], es: [pastilla, píldora, cápsula], fr: [pilule, gélule], de: [Pille, Tablette, Kapsel]}
    "\uE307": {en: [medicine], es: [medicina, medicamento], fr: [médicament], de: [Medizin, Medikament]}  # medication
    💉: {en: [syringe, injection, vaccine], es: [jeringa, jeringuilla, inyección, vacuna], fr: [seringue, piqûre, vaccin], de: [Spritze, Impfung]}
    🩺: {en: [stethoscope], es: [estetoscopio, fonendoscopio], fr: [stéthoscope], de: [Stethoskop]}
    🩻: {en: [x-ray], es: [radiografía, rayos X], fr: [radiographie], de: [Röntgenbild]}
    "\uE326": {en: [crutch], es: [muleta], fr: [béquille], de: [Krücke]}  # crutches
    "\uE327": {en: [wheelchair], es: [silla de ruedas], fr: [fauteuil roulant], de: [Rollstuhl]}  # wheel chair
    👩‍🦱: {en: [curly hair, curly], es: [pelo rizado, rizado], fr: [cheveux bouclés, cheveux frisés], de: [Locken, lockig]}
    👩‍🦰: {en: [red hair, redhead], es: [pelirroja, pelirrojo], fr: [cheveux roux, rousse, roux], de: [rote Haare, rothaarig]}
    👱‍♀️: {en: [blonde, blond, blonde hair, blond hair], es: [rubia, rubio, pelo rubio], fr: [blonde, blond, cheveux blonds], de: [blond, blonde Haare]}
    👩‍🦳: {en: [grey hair, gray hair], es: [pelo gris, canas], fr: [cheveux gris], de: [graue Haare]}
    🧑‍🦲: {en: [bald], es: [calvo], fr: [chauve], de: [Glatze]}
    🫆: {en: [fingerprint], es: [huella dactilar, huella digital], fr: [empreinte digitale], de: [Fingerabdruck]}
    "\uE313": {en: [stomach], es: [estómago], fr: [estomac], de: [Magen]}  # stomach
    "\uE312": {en: [liver], es: [hígado], fr: [foie], de: [Leber]}  # liver
    "\uE316": {en: [kidney], es: [riñón], fr: [rein], de: [Niere]}  # kidney
    "\uE315": {en: [intestine], es: [intestino], fr: [intestin], de: [Darm]}  # intestine
    "\uE31F": {en: [broken leg], es: [pierna rota, escayola], fr: [jambe cassée], de: [gebrochenes Bein, Gipsbein]}  # fracture leg
    "\uE320": {en: [sore knee], es: [dolor de rodilla], fr: [mal au genou], de: [Knieschmerzen]}  # knee pain
    "\uE31C": {en: [sore eye], es: [dolor de ojos], fr: [mal aux yeux], de: [Augenschmerzen]}  # eye pain
    "\uE0AD": {en: [cough, coughing], es: [toser, tos], fr: [tousser, toux], de: [husten]}  # person sneezing into elbow
    🤮: {en: [vomit, vomiting, throw up], es: [vomitar], fr: [vomir], de: [sich übergeben, erbrechen]}
    😷: {en: [face mask], es: [mascarilla, cubrebocas, tapabocas], fr: [masque chirurgical], de: [Mundschutz]}
    "\uE140": {en: [first aid kit, first aid], es: [botiquín, primeros auxilios], fr: [trousse de secours, premiers secours], de: [Verbandskasten, Erste Hilfe]}  # first aid kit
    "\uE324": {de: [Fieberthermometer]}  # clinical thermometer
    "\uE328": {en: [stretcher], es: [camilla], fr: [brancard, civière], de: [Krankentrage]}  # stretcher
    🦻: {en: [hearing aid], es: [aparato auditivo], fr: [appareil auditif], de: [Hörgerät]}
    🦯: {en: [white cane], es: [bastón blanco], fr: [canne blanche], de: [Blindenstock]}

  people:
    👶: {en: [baby, newborn], es: [bebé, recién nacido], fr: [bébé, nourrisson, nouveau-né], de: [Baby, Säugling]}
    🧒: {en: [child, children, kid], fr: [enfant], de: [Kind]}
    👦: {en: [boy, brother, son, little boy], es: [niño, chico, hermano, hijo, muchacho, nene], fr: [garçon, frère, fils, petit garçon], de: [Junge, Bruder, Brüder, Sohn, Söhne, Bub]}
    👧: {en: [girl, sister, daughter, little girl], es: [niña, chica, hermana, hija, muchacha, nena], fr: [fille, sœur, soeur, fillette, petite fille], de: [Mädchen, Schwester, Tochter, Töchter]}
    👨: {en: [man, men, father, dad, daddy], es: [hombre, padre, papá, señor, papi], fr: [homme, père, papa, monsieur], de: [Mann, Männer, Vater, Väter, Papa, Papi, Vati, Herr]}
    👩: {en: [woman, women, mother, mom, mum, mommy, mummy, mama, lady], es: [mujer, madre, mamá, señora, mami], fr: [femme, mère, maman, dame, madame], de: [Frau, Mutter, Mütter, Mama, Mami, Mutti, Dame]}
    👴: {en: [grandfather, grandpa, grandad, granddad, old man], es: [abuelo, abuelito, anciano], fr: [grand-père, papi, papy, pépé, grand-papa, vieil homme], de: [Opa, Großvater, Opi, Großväter, alter Mann]}
    👵: {en: [grandmother, grandma, granny, gran, nana, old woman], es: [abuela, abuelita, anciana], fr: [grand-mère, mamie, mémé, mamy, grand-maman, vieille dame], de: [Oma, Großmutter, Omi, Großmütter, alte Frau]}
    👨‍👩‍👧‍👦: {en: [family], es: [familia], fr: [famille], de: [Familie]}
    👰: {en: [bride], fr: [mariée], de: [Braut, Bräute]}
    🧑: {en: [person], es: [persona], fr: [personne], de: [Person, Mensch]}
    🧑‍🤝‍🧑: {en: [friends, friend, hold hands, holding hands, friendship], es: [amigos, amigo, amiga, amistad], fr: [amis, ami, amie, copain, copine, amitié], de: [Freunde, Freund, Freundin, Freundschaft]}
    👪: {en: [parents], es: [padres], fr: [parents], de: [Eltern]}
    💑: {en: [couple], es: [pareja, novios], fr: [couple], de: [Liebespaar, Ehepaar]}
    👥: {en: [people], es: [gente], fr: [gens], de: [Leute]}
    🤵: {en: [groom, bridegroom], fr: [marié], de: [Bräutigam]}
    💒: {en: [wedding], es: [boda], fr: [mariage], de: [Hochzeit]}
    🤰: {en: [pregnant], es: [embarazada], fr: [femme enceinte], de: [schwanger]}

  jobs:
    🧑‍🏫: {en: [teacher, teach, teaching], es: [maestro, maestra, profesor, profesora, profe, enseñar], fr: [professeur, maître, maîtresse, enseignant, enseignante, instituteur, institutrice, prof, professeure, enseigner], de: [Lehrer, Lehrerin, Lehrkraft, unterrichten]}
    🧑‍⚕️: {en: [doctor], es: [médico, médica, doctor, doctora, pediatra], fr: [médecin, docteur, docteure, doctoresse, pédiatre], de: [Arzt, Ärzte, Ärztin, Doktor, Doktorin, Kinderarzt, Kinderärztin]}
    "\uE302": {en: [nurse], es: [enfermera], fr: [infirmière], de: [Krankenschwester, Krankenpflegerin]}  # female nurse
    "\uE303": {es: [enfermero], fr: [infirmier], de: [Krankenpfleger]}  # male nurse
    🧑‍🌾: {en: [farmer], es: [granjero, granjera, agricultor, agricultora, campesino, campesina], fr: [fermier, fermière, agriculteur, agricultrice, paysan, paysanne], de: [Bauer, Bäuerin, Landwirt, Landwirtin]}
    "\uE341": {en: [gardener, gardening], es: [jardinera, jardinería], fr: [jardinière, jardiner, jardinage], de: [Gärtnerin, gärtnern]}  # gardener woman
    "\uE340": {es: [jardinero], fr: [jardinier], de: [Gärtner]}  # gardener man
    🧑‍🍳: {en: [chef, cook, cooking], es: [cocinero, cocinera, cocinar, chef], fr: [cuisinier, cuisiner, chef cuisinier, faire la cuisine], de: [Koch, Köche, Köchin, kochen]}
    🧑‍🔧: {en: [mechanic, car mechanic], es: [mecánico, mecánica], fr: [mécanicien, mécanicienne, garagiste], de: [Mechaniker, Mechanikerin, Automechaniker, Automechanikerin]}
    👷: {en: [builder, construction worker, worker], es: [albañil, obrero, obrera, constructor, constructora], fr: [ouvrier, maçon, ouvrière], de: [Bauarbeiter, Bauarbeiterin, Arbeiter, Arbeiterin]}
    🧑‍🔬: {en: [scientist], es: [científico, científica, químico], fr: [scientifique, chimiste, chercheur, chercheuse], de: [Wissenschaftler, Wissenschaftlerin, Forscher, Forscherin, Chemiker, Chemikerin]}
    🧑‍🎤: {en: [singer, pop star], es: [cantante], fr: [chanteur, chanteuse], de: [Sänger, Sängerin, Popstar]}
    🧑‍🎨: {en: [artist, painter], es: [artista, pintor, pintora], fr: [artiste, peintre], de: [Künstler, Künstlerin, Maler, Malerin]}
    🧑‍✈️: {en: [pilot], es: [piloto, aviador, aviadora], fr: [pilote, aviateur, aviatrice], de: [Pilot, Pilotin]}
    🧑‍🚀: {en: [astronaut, spaceman], es: [astronauta], fr: [astronaute, cosmonaute, spationaute], de: [Astronaut, Astronautin, Raumfahrer, Raumfahrerin]}
    🧑‍🚒: {en: [firefighter, fireman, firemen, firewoman], es: [bombero, bombera], fr: [pompier, pompière, sapeur-pompier], de: [Feuerwehrmann, Feuerwehrfrau, Feuerwehrmänner, Feuerwehrleute]}
    👮: {en: [police officer, policeman, police, cop, policewoman, policemen], es: [policía, agente de policía], fr: [policier, policière, police, agent de police, gendarme], de: [Polizist, Polizistin, Polizei]}
    🧑‍⚖️: {en: [judge], es: [juez, jueza], fr: [juge], de: [Richter, Richterin]}
    🕵️: {en: [detective], es: [detective], fr: [détective], de: [Detektiv, Detektivin]}
    🤡: {en: [clown], es: [payaso, payasa], fr: [clown], de: [Clown]}
    🤠: {en: [cowboy], es: [vaquero], fr: [cow-boy, cowboy], de: [Cowboy]}
    "\uE186": {en: [waiter, barista], es: [camarero, mesero], fr: [serveur], de: [Kellner]}  # man barista
    "\uE187": {en: [waitress], es: [camarera, mesera], fr: [serveuse], de: [Kellnerin]}  # woman barista
    🧑‍🎓: {en: [graduate], es: [graduado, graduada], fr: [étudiant, étudiante], de: [Student, Studentin]}
    🧑‍💼: {en: [office worker, businessman], es: [oficinista], fr: [employé de bureau, homme d’affaires], de: [Büroangestellter, Geschäftsmann]}
    🧑‍🏭: {en: [welder, factory worker], es: [soldador, soldadora], fr: [soudeur, soudeuse], de: [Schweißer, Schweißerin]}
    💂: {en: [guard, soldier], es: [guardia, soldado], fr: [garde, soldat], de: [Wache, Soldat]}
    🧑‍🪩: {en: [DJ], es: [DJ], fr: [DJ], de: [DJ]}

  stories_and_festivals:
    🤴: {en: [prince, king], es: [príncipe, rey], fr: [prince, roi], de: [Prinz, König]}
    👸: {en: [princess, queen], es: [princesa, reina], fr: [princesse, reine], de: [Prinzessin, Königin]}
    🧙: {en: [wizard, sorcerer], es: [mago, hechicero, brujo], fr: [magicien, sorcier, enchanteur], de: [Zauberer, Magier]}
    🧚: {en: [fairy], es: [hada, hada madrina], fr: [fée], de: [Fee]}
    🧜‍♀️: {en: [mermaid], es: [sirena, sirenita], fr: [sirène], de: [Meerjungfrau, Nixe]}
    🧝: {en: [elf, elves], es: [elfo], fr: [elfe], de: [Elfe]}
    🧞: {en: [genie], es: [genio], fr: [génie], de: [Flaschengeist, Dschinn]}
    🧌: {en: [troll, ogre], es: [trol, ogro], fr: [troll, ogre], de: [Troll, Oger]}
    🧛: {en: [vampire, Dracula], es: [vampiro, Drácula], fr: [vampire, Dracula], de: [Vampir, Dracula]}
    🦸: {en: [superhero, hero, heroes], es: [superhéroe, héroe], fr: [super-héros, héros], de: [Superheld, Held]}
    🥷: {en: [ninja], es: [ninja], fr: [ninja], de: [Ninja]}
    👼: {en: [angel], es: [ángel, angelito], fr: [ange], de: [Engel, Engelchen]}
    👻: {en: [ghost], es: [fantasma], fr: [fantôme], de: [Gespenst, Geist]}
    👽: {en: [alien], es: [extraterrestre, alienígena, marciano], fr: [extraterrestre, martien, alien], de: [Außerirdischer, Alien, Außerirdische]}
    👹: {en: [monster], es: [monstruo], fr: [monstre], de: [Monster]}
    🐉: {en: [dragon], es: [dragón, dragones], fr: [dragon], de: [Drache]}
    🦄: {en: [unicorn], es: [unicornio], fr: [licorne], de: [Einhorn, Einhörner]}
    🪄: {en: [wand, magic wand, magic], es: [varita, varita mágica, magia], fr: [baguette magique, magie], de: [Zauberstab, zaubern, Zauberei]}
    🪎: {en: [treasure, treasure chest], es: [tesoro, cofre, cofre del tesoro], fr: [trésor, coffre, coffre au trésor], de: [Schatz, Schatztruhe, Truhe, Schatzkiste, Schätze]}
    ⚔️: {en: [sword], es: [espada], fr: [épée], de: [Schwert]}
    🛡️: {en: [shield], es: [escudo], fr: [bouclier]}
    🏹: {en: [bow and arrow, archery], es: [arco y flecha, tiro con arco, arco], fr: [arc, tir à l’arc], de: [Pfeil und Bogen, Bogenschießen]}
    🎅: {en: [Santa, Santa Claus, Father Christmas], es: [Papá Noel, Santa Claus, Viejito Pascuero], fr: [père Noël, papa Noël], de: [Weihnachtsmann, Weihnachtsmänner]}
    🎄: {en: [Christmas tree, Christmas, Xmas], es: [árbol de Navidad, Navidad, arbolito de Navidad], fr: [sapin de Noël, Noël, arbre de Noël], de: [Weihnachtsbaum, Weihnachten, Christbaum, Weihnachtsbäume]}
    🎁: {en: [present, gift], es: [regalo, obsequio], fr: [cadeau, paquet cadeau], de: [Geschenk, Weihnachtsgeschenk, Geburtstagsgeschenk]}
    🎈: {en: [balloon], es: [globo], fr: [ballon de baudruche], de: [Luftballon, Ballon]}
    🥳: {en: [party, celebrate, celebrating, birthday party], es: [fiesta, celebrar, fiesta de cumpleaños], fr: [fête, fêter, faire la fête], de: [Party, feiern, Feier, Geburtstagsfeier]}
    🎆: {en: [firework], es: [fuegos artificiales], fr: [feu d’artifice, feux d’artifice], de: [Feuerwerk]}
    🪅: {en: [piñata, pinata], es: [piñata], fr: [piñata], de: [Piñata]}
    🎭: {en: [mask, theatre, theater, drama], es: [máscara, teatro, careta], fr: [masque, théâtre], de: [Maske, Theater]}
    🎟️: {en: [ticket], es: [boleto, tique, ticket], fr: [ticket], de: [Eintrittskarte, Ticket, Fahrkarte]}
    🧙‍♀️: {en: [witch, sorceress], es: [bruja, maga, hechicera], fr: [sorcière, magicienne], de: [Hexe, Zauberin]}
    🦸‍♀️: {en: [superheroine], es: [superheroína], fr: [super-héroïne], de: [Superheldin]}
    🦹: {en: [villain, supervillain], es: [villano, villana], fr: [super-vilain], de: [Bösewicht, Schurke]}
    🧟: {en: [zombie], es: [zombi, zombie], fr: [zombie, zombi], de: [Zombie]}
    😈: {en: [devil], es: [diablo, demonio], fr: [diable, démon], de: [Teufel]}
    🐦‍🔥: {en: [phoenix], es: [fénix, ave fénix], fr: [phénix], de: [Phönix]}
    🧑‍🎄: {en: [Christmas elf], es: [duende, elfo de Navidad], fr: [lutin, lutin de Noël], de: [Weihnachtswichtel, Wichtel, Weihnachtself]}
    🤶: {en: [Mrs Claus, Mrs. Claus], es: [Mamá Noel], fr: [mère Noël], de: [Weihnachtsfrau]}
    🔮: {en: [crystal ball], es: [bola de cristal], fr: [boule de cristal], de: [Kristallkugel]}
    🔱: {en: [trident], es: [tridente], fr: [trident], de: [Dreizack]}
    🪦: {en: [gravestone, tombstone, grave], es: [lápida, tumba], fr: [pierre tombale], de: [Grabstein, Grab]}
    🥸: {en: [disguise], es: [disfrazarse], fr: [se déguiser], de: [sich verkleiden]}
    🎉: {en: [party popper, confetti], es: [confeti], fr: [confetti], de: [Konfetti]}
    🎇: {en: [sparkler], es: [bengala], fr: [cierge magique], de: [Wunderkerze]}
    ✨: {en: [sparkle, sparkling, twinkle, twinkling], es: [destello, brillar], fr: [étincelle, briller, scintiller], de: [funkeln, glitzern]}
    🏮: {en: [lantern, paper lantern], es: [farolillo], fr: [lampion, lanterne], de: [Laterne, Lampion]}
    🪔: {en: [diya, diva lamp, oil lamp], es: [lámpara de aceite], fr: [lampe à huile], de: [Öllampe]}
    🕎: {en: [menorah, Hanukkah], es: [Janucá], fr: [Hanoukka], de: [Chanukka]}
    💌: {en: [valentine, love letter, Valentine’s Day], es: [carta de amor, San Valentín], fr: [lettre d’amour, Saint-Valentin], de: [Liebesbrief, Valentinstag]}
    🪩: {en: [disco ball, disco], es: [bola de discoteca], fr: [boule à facettes], de: [Discokugel, Disco]}
    ☮️: {en: [peace], es: [paz], fr: [paix], de: [Frieden]}

  toys_and_sport:
    🧸: {en: [teddy, teddy bear, toy, soft toy, cuddly toy, stuffed animal], es: [osito, oso de peluche, peluche, juguete, osito de peluche], fr: [nounours, ours en peluche, peluche, jouet, doudou], de: [Teddy, Teddybär, Kuscheltier, Spielzeug, Stofftier, Plüschtier]}
    🪁: {en: [kite, fly a kite], es: [cometa, papalote, barrilete, volantín, volar una cometa], fr: [cerf-volant, cerfs-volants], de: [Drachen, Drachen steigen lassen]}
    🪀: {en: [yo-yo, yoyo], es: [yoyó, yoyo, yo-yo], fr: [yoyo, yo-yo], de: [Jo-Jo, Jojo]}
    🧩: {en: [puzzle, jigsaw, jigsaw puzzle, puzzle piece], es: [rompecabezas, puzle, puzzle, pieza de puzle], fr: [puzzle, pièce de puzzle, casse-tête], de: [Puzzle, Puzzleteil, puzzeln]}
    🎲: {en: [dice], es: [dado], fr: [dé, dé à jouer], de: [Würfel, würfeln, Spielwürfel]}
    ♟️: {en: [chess, pawn, play chess], es: [ajedrez, peón, jugar al ajedrez], fr: [échecs, pion, jouer aux échecs], de: [Schach, Schachfigur, Schach spielen]}
    🎮: {en: [video game, computer game, game controller, controller, play video games], es: [videojuego, jugar a videojuegos], fr: [jeu vidéo, jeux vidéo, manette, jouer aux jeux vidéo], de: [Videospiel, Computerspiel, Controller]}
    🫧: {en: [bubble, soap bubble], es: [burbuja, pompa, pompa de jabón, pompas de jabón, burbujas de jabón], fr: [bulle, bulle de savon, bulles de savon], de: [Seifenblase]}
    🛝: {en: [slide, sliding], es: [tobogán, resbaladilla, toboganes, resbaladero], fr: [toboggan, glissoire], de: [Rutsche, Rutschbahn, rutschen]}
    🎠: {en: [carousel, merry-go-round], es: [carrusel, tiovivo, caballitos, calesita], fr: [manège, carrousel], de: [Karussell]}
    🎡: {en: [Ferris wheel, big wheel], es: [noria, rueda de la fortuna], fr: [grande roue], de: [Riesenrad]}
    🎢: {en: [roller coaster], es: [montaña rusa], fr: [montagnes russes], de: [Achterbahn]}
    🪃: {en: [boomerang], es: [bumerán, bumeranes], fr: [boomerang], de: [Bumerang]}
    🥏: {en: [frisbee], es: [frisbi], fr: [frisbee], de: [Frisbee]}
    ⚽: {en: [soccer, soccer ball, football, ball, play football, play soccer], es: [pelota, balón, fútbol, futbol, balones, balón de fútbol, pelota de fútbol, jugar al fútbol], fr: [ballon, football, foot, ballon de foot, ballon de football, jouer au foot, jouer au football, soccer], de: [Ball, Bälle, Fußball, Fußbälle, Fußball spielen]}
    🏏: {en: [cricket bat], es: [bate de críquet, críquet], fr: [batte de cricket, cricket], de: [Kricketschläger, Kricket, Cricket]}
    🏀: {en: [basketball, play basketball], es: [baloncesto, básquetbol, básquet, basquetbol, jugar al baloncesto], fr: [basket, basket-ball, basketball, ballon de basket, jouer au basket], de: [Basketball, Basketball spielen]}
    ⚾: {en: [baseball], es: [béisbol], fr: [baseball], de: [Baseball]}
    🏐: {en: [volleyball], es: [voleibol, vóley, vóleibol], fr: [volley, volley-ball], de: [Volleyball]}
    🏈: {en: [American football], es: [fútbol americano], fr: [football américain], de: [American Football]}
    🏉: {en: [rugby], es: [rugby], fr: [rugby], de: [Rugby]}
    🎾: {en: [tennis, tennis ball, play tennis], es: [pelota de tenis, tenis, jugar al tenis], fr: [tennis, balle, balle de tennis, jouer au tennis], de: [Tennis, Tennisball, Tennis spielen]}
    🏓: {en: [table tennis, ping-pong, ping pong], es: [ping-pong, tenis de mesa, pimpón], fr: [ping-pong, tennis de table], de: [Tischtennis, Tischtennisschläger]}
    🏸: {en: [badminton], es: [bádminton], fr: [badminton], de: [Badminton, Federball]}
    🏒: {en: [hockey, ice hockey, hockey stick], es: [hockey, hockey sobre hielo], fr: [hockey, hockey sur glace], de: [Eishockey, Hockey]}
    🏌️: {en: [golf, golfer, play golf], es: [golf, golfista, jugar al golf], fr: [golf, golfeur, jouer au golf], de: [Golf, Golf spielen]}
    🎳: {en: [bowling, skittles], es: [bolos, boliche], fr: [bowling, quille], de: [Bowling, kegeln]}
    🥊: {en: [boxing, boxing glove], es: [boxeo, guante de boxeo, boxear], fr: [boxe, gant de boxe], de: [boxen, Boxhandschuh]}
    🥋: {en: [judo, karate, martial arts, taekwondo], es: [judo, yudo, kárate, karate, artes marciales, taekwondo], fr: [judo, karaté, arts martiaux, taekwondo], de: [Judo, Karate, Kampfsport, Taekwondo]}
    🤺: {en: [fencing], es: [esgrima], fr: [escrime], de: [fechten]}
    🥅: {en: [goal, net, football goal, soccer goal], es: [portería], fr: [but], de: [Tor, Fußballtor]}
    🎯: {en: [target, darts, dartboard, bullseye], es: [diana, dardos], fr: [cible, fléchettes], de: [Zielscheibe, Dartscheibe, Darts]}
    🛹: {en: [skateboard, skateboarding], es: [monopatín, patineta, monopatines, skate], fr: [skateboard, skate, planche à roulettes, faire du skate], de: [Skateboard, Skateboard fahren]}
    🛼: {en: [roller skate, roller skating], es: [patín, patines, patines de ruedas], fr: [roller, patin à roulettes, patins à roulettes, faire du roller], de: [Rollschuh, Rollschuh fahren, Rollschuh laufen]}
    ⛸️: {en: [skate, skating, ice skate, ice skating], es: [patinar, patinaje, patinaje sobre hielo, patín de hielo], fr: [patin, patin à glace, patiner, patinage, patins à glace], de: [Schlittschuh, eislaufen, Schlittschuh laufen, Eiskunstlauf]}
    🛷: {en: [sled, sledge, sleigh, sledding, sledging, toboggan], es: [trineo], fr: [luge, traîneau, faire de la luge], de: [Schlitten, Schlitten fahren, rodeln]}
    🏆: {en: [trophy, prize, win, winning], es: [trofeo, premio, ganar], fr: [trophée, gagner], de: [Pokal, Trophäe, gewinnen]}
    🏅: {en: [medal], es: [medalla], fr: [médaille], de: [Medaille]}
    🚩: {en: [flag], es: [bandera, banderín], fr: [drapeau, fanion], de: [Fahne, Flagge, Wimpel]}
    🪆: {en: [Russian doll, nesting doll], es: [muñeca rusa, matrioska], fr: [poupée russe], de: [Matroschka]}
    🃏: {en: [playing card, joker], es: [naipe, comodín], fr: [carte à jouer, joker], de: [Spielkarte, Joker]}
    🎱: {en: [billiards, snooker], es: [billar], fr: [billard], de: [Billard]}
    🥎: {en: [softball], es: [sóftbol], fr: [softball], de: [Softball]}
    🏑: {en: [field hockey], es: [hockey sobre hierba], fr: [hockey sur gazon], de: [Feldhockey]}
    🥍: {en: [lacrosse], es: [lacrosse], de: [Lacrosse]}
    🥌: {en: [curling], es: [curling], fr: [curling], de: [Curling]}
    🤽: {en: [water polo], es: [waterpolo], fr: [water-polo]}
    🤼: {en: [wrestling, wrestle], es: [lucha, luchar], fr: [lutte, lutter], de: [Ringkampf]}
    🏇: {en: [horse racing, jockey], es: [carrera de caballos], fr: [course de chevaux, jockey], de: [Pferderennen, Jockey]}
    🚵: {en: [mountain biking, mountain bike], es: [bicicleta de montaña], fr: [VTT], de: [Mountainbike]}
    "\uE189": {en: [windsurfing, windsurf], es: [windsurf], fr: [planche à voile], de: [windsurfen]}  # windsurfing
    🛟: {en: [lifebuoy, life ring, lifebelt, rubber ring], es: [flotador, salvavidas], fr: [bouée, bouée de sauvetage], de: [Rettungsring, Schwimmring, Schwimmreifen]}
    🥇: {en: [gold medal], es: [medalla de oro], fr: [médaille d’or], de: [Goldmedaille]}
    🥈: {en: [silver medal], es: [medalla de plata], fr: [médaille d’argent], de: [Silbermedaille]}
    🥉: {en: [bronze medal], es: [medalla de bronce], fr: [médaille de bronze], de: [Bronzemedaille]}

  music:
    🎵: {en: [music, song, musical note, music note], es: [música, canción, canciones, nota musical, notas musicales], fr: [musique, chanson, note de musique, notes de musique], de: [Musik, Lied, Musiknote]}
    🥁: {en: [drum, drumming], es: [tambor, tocar el tambor], fr: [tambour, jouer du tambour], de: [Trommel, trommeln]}
    🎸: {en: [guitar, electric guitar, play the guitar], es: [guitarra, guitarra eléctrica, tocar la guitarra], fr: [guitare, guitare électrique, jouer de la guitare], de: [Gitarre, E-Gitarre, Gitarre spielen]}
    🎹: {en: [piano, play the piano], es: [piano, tocar el piano], fr: [piano, jouer du piano], de: [Klavier, Klavier spielen, Keyboard, Piano]}
    🎻: {en: [violin, fiddle, play the violin], es: [violín, violines, tocar el violín], fr: [violon, jouer du violon], de: [Geige, Violine, Geige spielen]}
    🎺: {en: [trumpet], es: [trompeta], fr: [trompette], de: [Trompete]}
    🎷: {en: [saxophone, sax], es: [saxofón, saxofones, saxo, saxófono], fr: [saxophone, saxo], de: [Saxofon, Saxophon]}
    🪊: {en: [trombone], es: [trombón, trombones], de: [Posaune]}
    🪈: {en: [recorder], es: [flauta, flauta dulce], fr: [flûte, flûte à bec], de: [Flöte, Blockflöte]}
    🪉: {en: [harp], es: [arpa], fr: [harpe], de: [Harfe]}
    🪗: {en: [accordion], es: [acordeón, acordeones], fr: [accordéon], de: [Akkordeon, Ziehharmonika]}
    🪕: {en: [banjo], es: [banjo], fr: [banjo], de: [Banjo]}
    🪇: {en: [maraca, shaker], es: [maraca], fr: [maracas], de: [Rassel, Maracas, Rumbarassel]}
    🪘: {en: [conga, bongo], es: [conga, bongó], fr: [conga, djembé, tam-tam], de: [Conga, Bongo]}
    📯: {en: [French horn, bugle], es: [corneta], fr: [cor], de: [Posthorn, Waldhorn]}
    🎼: {en: [treble clef], es: [clave de sol], fr: [clé de sol], de: [Notenschlüssel, Violinschlüssel]}

  transport:
    🚗: {en: [car, automobile, toy car], es: [coche, carro, auto, automóvil, cochecito, coche de juguete], fr: [voiture, auto, automobile, petite voiture], de: [Auto, Pkw, Spielzeugauto]}
    🚌: {en: [bus], es: [autobús, bus, autobuses, autocar, ómnibus], fr: [bus, autobus, autocar], de: [Bus, Busse, Omnibus, Reisebus]}
    🚍: {en: [school bus], es: [autobús escolar, bus escolar], fr: [bus scolaire, car scolaire, autobus scolaire], de: [Schulbus, Schulbusse]}
    🚕: {en: [taxi, cab], es: [taxi], fr: [taxi], de: [Taxi]}
    🚚: {en: [van, delivery van], es: [furgoneta], fr: [camionnette, fourgon, fourgonnette], de: [Lieferwagen, Transporter]}
    🛻: {en: [pickup truck, pickup], es: [camioneta], fr: [pick-up], de: [Pick-up]}
    🚛: {en: [truck, lorry], es: [camión, camiones], fr: [camion, poids lourd], de: [Lastwagen, Lkw, Laster, Lastauto]}
    🚙: {en: [jeep, SUV], es: [todoterreno, jeep], fr: [jeep], de: [Jeep, Geländewagen]}
    🏎️: {en: [race car, racing car], es: [coche de carreras, auto de carreras, carro de carreras], fr: [voiture de course], de: [Rennwagen, Rennauto]}
    🚑: {en: [ambulance], es: [ambulancia], fr: [ambulance], de: [Krankenwagen, Rettungswagen]}
    🚒: {en: [fire engine, fire truck], es: [camión de bomberos, coche de bomberos, carro de bomberos], fr: [camion de pompiers, camion de pompier, voiture de pompiers], de: [Feuerwehrauto, Feuerwehr, Feuerwehrwagen, Löschfahrzeug]}
    🚓: {en: [police car], es: [coche de policía, patrulla, coche patrulla, carro de policía], fr: [voiture de police], de: [Polizeiauto, Polizeiwagen, Streifenwagen]}
    🚜: {en: [tractor], es: [tractor], fr: [tracteur], de: [Traktor, Trecker]}
    🏗️: {es: [grúa], fr: [grue], de: [Kran, Baukran, Kräne]}
    🚲: {en: [bike, bicycle], es: [bicicleta, bici], fr: [vélo, bicyclette], de: [Fahrrad, Fahrräder]}
    🏍️: {en: [motorbike, motorcycle], es: [moto, motocicleta], fr: [moto, motocyclette], de: [Motorrad, Motorräder]}
    🛵: {en: [moped, motor scooter], es: [ciclomotor, motoneta], fr: [scooter, mobylette], de: [Motorroller, Moped, Mofa]}
    🛴: {en: [scooter], es: [patinete, patín del diablo], fr: [trottinette], de: [Roller, Tretroller]}
    🚂: {en: [train, steam train, steam engine, locomotive, toy train], es: [tren, locomotora, tren de vapor, trenecito], fr: [train, locomotive, train à vapeur, petit train], de: [Zug, Züge, Lokomotive, Lok, Eisenbahn, Dampflok, Dampflokomotive]}
    🚋: {en: [tram, streetcar], es: [tranvía], fr: [tramway, tram], de: [Straßenbahn, Tram]}
    🚇: {en: [subway, metro, underground train], es: [metro, subte], fr: [métro], de: [U-Bahn]}
    🚠: {en: [cable car], es: [teleférico], fr: [téléphérique, télécabine], de: [Seilbahn]}
    ✈️: {en: [plane, airplane, aeroplane, jet, aircraft], es: [avión, aviones, aeroplano], fr: [avion], de: [Flugzeug, Flieger]}
    🚁: {en: [helicopter], es: [helicóptero], fr: [hélicoptère], de: [Hubschrauber, Helikopter]}
    🪂: {en: [parachute], es: [paracaídas], fr: [parachute], de: [Fallschirm]}
    🚀: {en: [rocket, spaceship, rocket ship, space rocket], es: [cohete, nave espacial, cohete espacial], fr: [fusée, vaisseau spatial], de: [Rakete, Raumschiff]}
    🛸: {en: [UFO, flying saucer], es: [ovni, platillo volante, platillo volador], fr: [soucoupe volante, ovni], de: [Ufo, fliegende Untertasse]}
    🛰️: {en: [satellite], es: [satélite], fr: [satellite], de: [Satellit]}
    ⛵: {en: [boat, sailboat, sail, sailing, yacht, sailing boat], es: [velero, bote, barco de vela, barca, navegar, barquito], fr: [bateau, voilier, bateau à voile, faire de la voile, naviguer], de: [Boot, Segelboot, segeln, Segelschiff]}
    🛳️: {en: [ship, cruise ship], es: [barco, buque, crucero], fr: [navire, paquebot, bateau de croisière], de: [Schiff, Kreuzfahrtschiff, Dampfer]}
    ⛴️: {en: [ferry], es: [ferri, ferry, transbordador], fr: [ferry, traversier], de: [Fähre]}
    🚤: {en: [speedboat, motorboat], es: [lancha, lancha motora], fr: [bateau à moteur], de: [Motorboot, Schnellboot]}
    🛶: {en: [canoe, canoeing], es: [canoa, piragua, piragüismo], fr: [canoë, pirogue], de: [Kanu, Paddelboot, paddeln]}
    ⚓: {en: [anchor], es: [ancla], fr: [ancre], de: [Anker]}
    🛞: {en: [wheel, tyre, tire], es: [rueda, neumático, llanta], fr: [roue, pneu], de: [Rad, Räder, Reifen]}
    🛣️: {en: [road, highway, motorway, freeway], es: [carretera, autopista, autovía], fr: [route, autoroute], de: [Straße, Autobahn]}
    🛤️: {en: [track, railway, railroad, train track, railway track, railroad track], es: [vía del tren, vías del tren, ferrocarril], fr: [rail, voie ferrée, chemin de fer], de: [Gleis, Schiene, Bahngleis]}
    🚦: {en: [traffic light, stoplight], es: [semáforo], fr: [feu tricolore, feux tricolores, feu de circulation, feu de signalisation], de: [Ampel, Verkehrsampel]}
    🛑: {en: [stop, stop sign], es: [stop, señal de stop], fr: [stop, panneau stop], de: [Stopp, Stoppschild]}
    🪧: {en: [sign, placard], es: [cartel, letrero, pancarta], fr: [panneau, pancarte, écriteau], de: [Schild]}
    🚐: {en: [minibus, minivan], es: [microbús, minibús], fr: [minibus], de: [Kleinbus]}
    🚎: {en: [trolleybus], es: [trolebús], fr: [trolleybus], de: [Oberleitungsbus]}
    🛺: {en: [rickshaw, tuk-tuk], es: [mototaxi], fr: [tuk-tuk], de: [Rikscha]}
    🚄: {en: [high-speed train, bullet train], es: [tren de alta velocidad], fr: [TGV], de: [Schnellzug]}
    🚝: {en: [monorail], es: [monorraíl], fr: [monorail], de: [Einschienenbahn]}
    🛩️: {en: [small plane], es: [avioneta], fr: [petit avion], de: [Propellerflugzeug]}
    🛫: {en: [take-off], es: [despegar, despegue], fr: [décoller, décollage], de: [Abflug]}
    🛬: {en: [landing], es: [aterrizar, aterrizaje], fr: [atterrir, atterrissage], de: [landen, Landung]}
    "\uE20B": {en: [space shuttle], es: [transbordador espacial], fr: [navette spatiale], de: [Raumfähre]}  # space shuttle
    💺: {en: [seat], es: [asiento], fr: [siège], de: [Sitzplatz]}
    ⛽: {en: [petrol station, gas station, petrol pump, gas pump, petrol], es: [gasolinera, gasolina], fr: [station-service, pompe à essence], de: [Tankstelle, Zapfsäule, tanken]}
    🚏: {de: [Haltestelle, Bushaltestelle]}
    "\uE206": {en: [car park, parking, parking lot], es: [aparcamiento, estacionamiento], fr: [parking], de: [Parkhaus, Parkplatz]}  # parking garage
    "\uE094": {en: [signpost], es: [poste indicador], fr: [panneau indicateur], de: [Wegweiser]}  # signpost
    🚧: {en: [roadworks, barrier], es: [barrera], fr: [travaux], de: [Baustelle, Absperrung]}
    ⚠️: {en: [danger, warning, dangerous], es: [peligro, peligroso], fr: [danger, dangereux], de: [Gefahr, Achtung, Vorsicht, gefährlich]}
    🚫: {en: [forbidden], es: [prohibido], fr: [interdit], de: [verboten]}

  places:
    🏙️: {en: [city], es: [ciudad], fr: [ville], de: [Stadt, Städte, Großstadt]}
    "\uE203": {en: [village, town], es: [pueblo, aldea], fr: [village], de: [Dorf, Dörfer]}  # town
    🏢: {en: [building, office building, office block, block of flats, apartment building], es: [edificio, bloque de pisos], fr: [immeuble, bâtiment], de: [Gebäude, Hochhaus, Hochhäuser, Bürogebäude]}
    🛖: {en: [hut], es: [choza, cabaña], fr: [hutte, cabane], de: [Hütte]}
    🏰: {en: [castle], es: [castillo], fr: [château, château fort], de: [Burg, Ritterburg]}
    ⛪: {en: [church, chapel], es: [iglesia, capilla], fr: [église, chapelle], de: [Kirche]}
    🕌: {en: [mosque], es: [mezquita], fr: [mosquée], de: [Moschee]}
    🕍: {en: [synagogue], es: [sinagoga], fr: [synagogue], de: [Synagoge]}
    🏥: {en: [hospital, clinic], es: [hospital, clínica], fr: [hôpital, clinique], de: [Krankenhaus, Klinik, Krankenhäuser, Spital]}
    🏦: {en: [bank], fr: [banque]}
    🏨: {en: [hotel], es: [hotel], fr: [hôtel], de: [Hotel]}
    🏪: {en: [shop, store, supermarket, grocery store, convenience store], es: [tienda, supermercado], fr: [magasin, supermarché, épicerie, supérette], de: [Laden, Supermarkt, Geschäft, Läden]}
    🏛️: {en: [museum], es: [museo], fr: [musée], de: [Museum]}
    🏭: {en: [factory], es: [fábrica], fr: [usine], de: [Fabrik]}
    🏟️: {en: [stadium], es: [estadio], fr: [stade], de: [Stadion]}
    🚉: {en: [station, train station, railway station], es: [estación de tren, estación de trenes], fr: [gare], de: [Bahnhof, Bahnhöfe]}
    🛗: {en: [elevator], es: [ascensor, elevador], fr: [ascenseur], de: [Aufzug, Fahrstuhl, Lift, Aufzüge]}
    🎪: {en: [circus, circus tent, big top], es: [circo, carpa de circo], fr: [cirque, chapiteau], de: [Zirkus, Zirkuszelt]}
    ⛲: {en: [fountain], es: [fuente], fr: [fontaine], de: [Brunnen, Springbrunnen]}
    🌉: {en: [bridge], es: [puente], fr: [pont], de: [Brücke]}
    "\uE205": {en: [Eiffel Tower], es: [torre Eiffel], fr: [tour Eiffel], de: [Eiffelturm]}  # eiffel tower
    "\uE20F": {en: [pyramid], es: [pirámide], fr: [pyramide], de: [Pyramide]}  # great pyramid of giza
    ⛺: {en: [tent], es: [tienda de campaña, carpa], fr: [tente], de: [Zelt]}
    🏕️: {en: [camp, camping, campsite, campground, go camping], es: [acampar, campamento, camping, acampada], fr: [camping, camper, faire du camping], de: [zelten, Camping, Campingplatz, Zeltplatz, campen]}
    "\uE212": {en: [lighthouse], es: [faro], fr: [phare], de: [Leuchtturm, Leuchttürme]}  # lighthouse of alexandria
    "\uE208": {en: [tower], es: [torre], de: [Turm, Türme]}  # schwäbisch gmünd fünfknopfturm
    "\uE20A": {en: [TV tower], es: [torre de televisión], fr: [tour de télévision], de: [Fernsehturm]}  # stuttgart fernsehturm
    "\uE209": {en: [town hall, city hall], es: [ayuntamiento], fr: [mairie, hôtel de ville], de: [Rathaus]}  # schwäbisch gmünd ratshaus
    🏤: {en: [post office], es: [oficina de correos], fr: [bureau de poste], de: [Postamt]}
    🏬: {en: [department store, shopping centre, shopping center, mall], es: [centro comercial, grandes almacenes], fr: [grand magasin, centre commercial], de: [Kaufhaus, Einkaufszentrum]}
    "\uE20C": {de: [Kaffeehaus]}  # viennese coffee house
    🏘️: {en: [neighbourhood, neighborhood], es: [barrio, vecindario], fr: [quartier], de: [Nachbarschaft, Siedlung]}
    🛕: {en: [temple], es: [templo], fr: [temple], de: [Tempel]}
    🗽: {en: [Statue of Liberty, statue], es: [Estatua de la Libertad, estatua], fr: [statue de la Liberté, statue], de: [Freiheitsstatue, Statue]}
    "\uE0A8": {en: [exit], es: [salida], fr: [sortie], de: [Ausgang, Notausgang]}  # emergency exit door

  land_and_sky:
    ⛰️: {en: [mountain], es: [montaña, monte], fr: [montagne, mont], de: [Berg, Gebirge]}
    🌋: {en: [volcano], es: [volcán, volcanes], fr: [volcan], de: [Vulkan]}
    🏖️: {en: [beach, seaside, seashore, summer, summertime], es: [playa, verano], fr: [plage, bord de mer, été], de: [Strand, Sommer, Sandstrand, Strände]}
    ⛱️: {en: [parasol, beach umbrella, sunshade], es: [sombrilla, parasol, quitasol], fr: [parasol], de: [Sonnenschirm]}
    🏝️: {en: [island], es: [isla], fr: [île], de: [Insel]}
    🏜️: {en: [desert], es: [desierto], fr: [désert], de: [Wüste]}
    🌊: {en: [sea, ocean], es: [ola, mar, océano], fr: [vague, mer, océan], de: [Welle, Meer, Ozean]}
    "\uE2C0": {en: [iceberg], es: [iceberg], fr: [iceberg], de: [Eisberg]}  # iceberg
    🪨: {en: [rock, stone, boulder], es: [roca, piedra, peñasco], fr: [rocher, pierre, caillou, roche], de: [Stein, Fels, Felsen]}
    🕳️: {en: [hole], es: [agujero, hoyo], fr: [trou], de: [Loch, Löcher]}
    🔥: {en: [fire, flame, burn, burning], es: [fuego, arder], fr: [feu, flamme, brûler], de: [Feuer, Flamme, brennen]}
    🌍: {en: [earth, world, globe, planet earth], es: [mundo, globo terráqueo, planeta Tierra], fr: [monde, globe, planète Terre, globe terrestre], de: [Erde, Welt, Globus, Erdkugel, Weltkugel]}
    🪐: {en: [planet, Saturn], es: [planeta, Saturno], fr: [planète, Saturne], de: [Planet, Saturn]}
    ☀️: {en: [sun, sunny, sunshine], es: [sol, soleado, hace sol], fr: [soleil, ensoleillé, il fait beau, il y a du soleil], de: [Sonne, sonnig, Sonnenschein, die Sonne scheint]}
    🌙: {en: [moon, crescent moon, crescent], es: [luna], fr: [lune, croissant de lune], de: [Mond, Mondsichel]}
    ⭐: {en: [star], es: [estrella, estrellita], fr: [étoile], de: [Stern, Sternchen]}
    🌠: {en: [shooting star], es: [estrella fugaz], fr: [étoile filante], de: [Sternschnuppe]}
    ☄️: {en: [comet, meteor, meteorite], es: [meteorito, meteoro], fr: [comète, météorite, météore], de: [Komet, Meteor, Meteorit]}
    🌃: {en: [night, night-time, good night], es: [noche, de noche, buenas noches], fr: [nuit, bonne nuit], de: [Nacht, Nächte, nachts, gute Nacht]}
    🌄: {en: [sunrise, dawn, morning, good morning], es: [amanecer, salida del sol, buenos días], fr: [lever du soleil, lever de soleil, aube, matin], de: [Sonnenaufgang, guten Morgen]}
    🌇: {en: [sunset, dusk, evening], es: [atardecer, puesta de sol, anochecer, puesta del sol], fr: [coucher de soleil, coucher du soleil, crépuscule, soir], de: [Sonnenuntergang, Abend]}
    ☁️: {en: [cloud, cloudy, overcast], es: [nube, nublado, nuboso, está nublado], fr: [nuage, nuageux, il y a des nuages], de: [Wolke, wolkig, bewölkt]}
    🌧️: {en: [rain, rainy, raining, rain cloud], es: [lluvia, llover, llueve, lluvioso, lloviendo, está lloviendo], fr: [pluie, pleuvoir, il pleut, pluvieux, averse], de: [Regen, regnen, regnerisch, es regnet, Regenwolke, Regenschauer]}
    🌨️: {en: [snow, snowy, snowing, snowfall], es: [nieve, nevar, nieva, nevando, nevada, está nevando], fr: [neige, neiger, il neige, neigeux], de: [Schnee, schneien, es schneit, Schneefall]}
    ❄️: {en: [snowflake], es: [copo de nieve, copos de nieve, copo], fr: [flocon, flocon de neige, flocons de neige], de: [Schneeflocke, Flocke]}
    ⛄: {en: [snowman, snowmen], es: [muñeco de nieve, muñecos de nieve, mono de nieve], fr: [bonhomme de neige, bonshommes de neige], de: [Schneemann, Schneemänner]}
    ☃️: {en: [winter], es: [invierno], fr: [hiver], de: [Winter]}
    ⛈️: {en: [storm, stormy, thunderstorm], es: [tormenta, tormentoso, hay tormenta], fr: [orage, orageux, il y a de l’orage], de: [Gewitter, Unwetter]}
    ⚡: {en: [lightning, lightning bolt], es: [rayo, relámpago], fr: [éclair, foudre], de: [Blitz, blitzen]}
    🌬️: {en: [wind, windy, breeze, breezy], es: [viento, ventoso, hace viento, brisa], fr: [vent, venteux, il y a du vent], de: [Wind, windig]}
    🌫️: {en: [fog, foggy, mist, misty], es: [niebla, neblina, hay niebla], fr: [brouillard, brume, il y a du brouillard], de: [Nebel, neblig, nebelig]}
    🌪️: {en: [tornado, twister, whirlwind], es: [tornado, torbellino], fr: [tornade, tourbillon], de: [Tornado, Wirbelsturm]}
    🌈: {en: [rainbow], es: [arcoíris, arco iris], fr: [arc-en-ciel, arcs-en-ciel], de: [Regenbogen, Regenbögen]}
    "\uE09F": {en: [flood], es: [inundación, inundaciones], fr: [inondation], de: [Hochwasser, Überschwemmung]}  # flood
    🏞️: {en: [nature, national park, landscape], es: [naturaleza, paisaje, parque nacional], fr: [nature, paysage, parc national], de: [Natur, Landschaft, Nationalpark]}
    "\uE2C6": {en: [glacier], es: [glaciar], de: [Gletscher]}  # ice shelf
    "\uE2C1": {en: [ice floe], es: [témpano], fr: [banquise], de: [Eisscholle]}  # floating ice
    ⛅: {en: [partly cloudy], es: [parcialmente nublado], fr: [éclaircie], de: [teils bewölkt]}
    🌦️: {en: [weather], es: [clima], fr: [météo], de: [Wetter]}
    🌩️: {en: [thunder], es: [trueno], fr: [tonnerre], de: [Donner, donnern]}
    💦: {en: [splash, splashing, wet], es: [salpicar, mojado, mojada], fr: [éclabousser, mouillé, mouillée], de: [nass]}
    🌝: {en: [full moon], es: [luna llena], fr: [pleine lune], de: [Vollmond]}
    🌓: {en: [half moon], fr: [demi-lune], de: [Halbmond]}
    🌌: {en: [Milky Way, galaxy, outer space], es: [Vía Láctea, galaxia], fr: [Voie lactée, galaxie], de: [Milchstraße, Galaxie, Weltall, Weltraum]}
    "\uE20D": {en: [black hole], es: [agujero negro], fr: [trou noir], de: [schwarzes Loch]}  # black hole
    "\uE09C": {en: [earthquake], es: [terremoto, sismo], fr: [tremblement de terre, séisme], de: [Erdbeben]}  # earthquake
    "\uE09B": {en: [tsunami], es: [tsunami], fr: [tsunami], de: [Tsunami]}  # tsunami
    "\uE09E": {en: [avalanche], es: [avalancha, alud], fr: [avalanche], de: [Lawine]}  # avalanche
    🛘: {en: [landslide], es: [derrumbe], fr: [éboulement], de: [Erdrutsch, Steinschlag]}
    "\uE08A": {en: [forest fire, wildfire], es: [incendio forestal], fr: [feu de forêt], de: [Waldbrand]}  # wild fire
    "\uE089": {en: [house fire], es: [incendio], fr: [incendie], de: [Hausbrand]}  # structural fire
    "\uE2CC": {en: [pollution, air pollution], es: [contaminación], fr: [pollution], de: [Luftverschmutzung]}  # exhaust gases factory
    "\uE0A0": {en: [north], es: [norte], fr: [nord], de: [Norden]}  # north

  actions:
    🚶: {en: [walk, walking, go for a walk], es: [caminar, andar, pasear, caminando], fr: [marcher, se promener, promenade], de: [gehen, spazieren, spazieren gehen, Spaziergang]}
    🏃: {en: [run, running, jog, jogging, runner], es: [correr, corredor, corriendo], fr: [courir, coureur, course à pied], de: [laufen, rennen, joggen]}
    🏊: {en: [swim, swimming, swimmer, go swimming], es: [nadar, natación, nataciones, nadador, nadadora, nadando], fr: [nager, natation, nageur, nageuse], de: [schwimmen, Schwimmer, Schwimmerin]}
    🕺: {en: [dance, dancing], es: [bailar, baile, danza, bailando], fr: [danser, danse], de: [tanzen, Tanz]}
    🧑‍🩰: {en: [ballet, dancer, ballerina, ballet dancer], es: [ballet, bailarina, bailarín, bailarines], fr: [ballet, danseuse, danseur, ballerine, danse classique], de: [Ballett, Tänzerin, Tänzer, Ballerina]}
    🧗: {en: [climb, climbing, climber, rock climbing], es: [escalar, trepar, escalada, escalador], fr: [grimper, escalader, escalade, grimpeur], de: [klettern, Kletterer, Bergsteiger]}
    🚴: {en: [cycle, cycling, ride a bike, cyclist, riding a bike, biking], es: [montar en bici, montar en bicicleta, andar en bicicleta, ciclismo, ciclista, ir en bici, andar en bici, pedalear], fr: [faire du vélo, cyclisme, cycliste, pédaler], de: [Rad fahren, Fahrrad fahren, radfahren, Radfahrer, Radfahrerin, radeln]}
    "\uE184": {en: [ride, riding, ride a horse, horse riding, horseback riding, rider], es: [montar a caballo, cabalgar, equitación, jinete], fr: [monter à cheval, faire du cheval, équitation, cavalier, cavalière], de: [reiten, Reiter, Reiterin]}  # horse riding
    ⛷️: {en: [ski, skiing, skier], es: [esquiar, esquí, esquiador, esquiadora], fr: [skier, ski, faire du ski, skieur, skieuse], de: [Ski fahren, skifahren, Ski, Skifahrer, Skifahrerin]}
    🏂: {en: [snowboard, snowboarding, snowboarder], es: [snowboard], fr: [snowboard, faire du snowboard], de: [Snowboard, snowboarden, Snowboard fahren]}
    🏄: {en: [surf, surfing, surfer], es: [surfear, surf, surfista, hacer surf], fr: [surfer, surf, surfeur, faire du surf], de: [surfen, Surfer, Wellenreiten]}
    🚣: {en: [rowing, rowing boat, rowboat], es: [remar, bote de remos], fr: [ramer, aviron, barque], de: [rudern, Ruderboot]}
    🎣: {en: [fishing, fishing rod, go fishing, fishing pole], es: [pescar, caña de pescar, pesca, ir de pesca], fr: [pêcher, canne à pêche, aller à la pêche], de: [angeln, Angel, fischen, Angelrute]}
    🤿: {en: [snorkel, snorkeling, snorkelling, diving mask], es: [bucear, buceo, gafas de buceo, esnórquel], fr: [plongée, masque de plongée], de: [tauchen, schnorcheln, Taucherbrille, Schnorchel]}
    🤾: {en: [throw, throwing, handball, throw a ball], es: [lanzar, balonmano, lanzar la pelota], fr: [lancer, handball, lancer le ballon], de: [werfen, Handball]}
    ⛹️: {en: [bounce, bouncing, dribble, dribbling], es: [botar la pelota], fr: [dribbler], de: [dribbeln, prellen]}
    🤹: {en: [juggle, juggling, juggler], es: [hacer malabares, malabarista, malabares], fr: [jongler, jongleur, jongleuse, jonglage], de: [jonglieren, Jongleur]}
    🤸: {en: [cartwheel, gymnastics, gymnast], es: [gimnasia, gimnasta], fr: [gymnastique, faire la roue, gymnaste], de: [turnen, Rad schlagen, Turner, Turnerin, Gymnastik]}
    🏋️: {en: [weightlifting, weightlifter, lift weights, lifting], es: [levantar pesas, halterofilia], fr: [haltérophilie, haltérophile, soulever], de: [Gewichtheben, Gewichtheber, heben]}
    🧘: {en: [sit, sitting, yoga, sit down, meditate, meditating], es: [sentarse, yoga, sentado, sentada, meditar], fr: [s’asseoir, assis, yoga, assise, méditer], de: [sitzen, Yoga, sich setzen, meditieren]}
    🧎: {en: [kneel, kneeling], es: [arrodillarse, de rodillas], fr: [s’agenouiller, à genoux], de: [knien]}
    🫂: {en: [hug, hugging, cuddle, cuddling], es: [abrazar, abrazo, abrazarse], fr: [câlin, faire un câlin], de: [umarmen, Umarmung]}
    😘: {en: [kiss, kissing, blow a kiss], es: [besar, beso, besito], fr: [bisou, embrasser], de: [küssen, Kuss, Küsschen, Küsse]}
    👏: {en: [clap, clapping, applause, clap your hands], es: [aplaudir, aplauso, dar palmas], fr: [applaudir, applaudissements, taper dans les mains, frapper des mains], de: [klatschen, Applaus]}
    👋: {en: [hello, waving, hi, goodbye, bye, bye-bye], es: [hola, saludar, adiós, saludo], fr: [bonjour, salut, saluer, au revoir, coucou], de: [hallo, winken, tschüss, auf Wiedersehen]}
    👉: {en: [point, pointing], es: [señalar, señala], fr: [montrer, montrer du doigt, pointer], de: [zeigen]}
    🫸: {en: [push, pushing], es: [empujar], fr: [pousser], de: [schieben]}
    🙏: {en: [pray, praying, prayer], es: [rezar, orar], fr: [prier, prière], de: [beten, Gebet]}
    🗣️: {en: [talk, talking, speak, speaking, say, saying], es: [hablar, decir, hablando], fr: [parler, dire], de: [sprechen, reden, sagen]}
    🎤: {en: [sing, singing, microphone, mic], es: [cantar, micrófono, cantando], fr: [chanter, micro, microphone, chant], de: [singen, Mikrofon, Mikro]}
    📖: {en: [book, read, reading, storybook, read a book], es: [libro, leer, leyendo, lectura], fr: [livre, lire, lecture], de: [Buch, lesen]}
    ✍️: {en: [write, writing, handwriting], es: [escribir, escribiendo, escritura, escribe], fr: [écrire, écriture, écris], de: [schreiben]}
    🎨: {en: [paint, painting, art, palette, paint palette], es: [pintar, pintura, arte, paleta de pintor, pintando], fr: [peindre, peinture, palette, arts plastiques], de: [malen, Kunst, Farbpalette, Malpalette]}
    🤔: {en: [think, thinking, thoughtful], es: [pensar, pensativo, pensativa, pensando], fr: [penser, réfléchir, pensif, pensive], de: [denken, nachdenken, nachdenklich]}
    😴: {en: [sleep, sleeping, asleep, nap, snore, snoring], es: [dormir, dormido, siesta, dormida, durmiendo, roncar], fr: [dormir, sieste, endormi, endormie, ronfler], de: [schlafen, schnarchen]}
    🥱: {en: [yawn, yawning, sleepy], es: [bostezar, bostezo, tener sueño], fr: [bâiller, bâillement, avoir sommeil], de: [gähnen, schläfrig]}
    🤧: {en: [sneeze, sneezing, blow your nose, runny nose], es: [estornudar, estornudo, resfriado, resfriada, sonarse], fr: [éternuer, rhume, enrhumé, enrhumée, se moucher], de: [niesen, Schnupfen, Erkältung, erkältet, Nase putzen]}
    😂: {en: [laugh, laughing, laughter, funny], es: [reír, reírse, risa, riendo, carcajada, divertido], fr: [rire, rigoler, drôle], de: [lachen, lustig]}
    🙂: {en: [smile, smiling, face, smiley], es: [sonreír, sonrisa, cara, sonriente], fr: [sourire, visage, souriant, souriante], de: [lächeln, Gesicht]}
    😭: {en: [cry, crying, sob, tears, weep, weeping], es: [llorar, llorando, llanto, lágrima], fr: [pleurer, larme, pleurs], de: [weinen, Träne, heulen]}
    😉: {en: [wink, winking], es: [guiñar, guiño, guiñar el ojo], fr: [clin d’œil, faire un clin d’œil], de: [zwinkern]}
    😱: {en: [scream, screaming, terrified], es: [gritar, grito, aterrado, aterrada], fr: [crier, cri, hurler, terrifié, terrifiée], de: [schreien, Schrei, entsetzt]}
    "\uE0B2": {en: [wash, washing, wash hands, wash your hands, washing hands, handwashing], es: [lavar, lavarse, lavarse las manos, lavar las manos], fr: [laver, se laver, se laver les mains, laver les mains], de: [waschen, Hände waschen, sich waschen]}  # wash hands
    🛀: {en: [bathe, bathing, take a bath, have a bath, bath time], es: [bañarse, bañar, darse un baño], fr: [prendre un bain, prendre son bain], de: [baden]}
    🫗: {en: [pour, pouring, spill, spilling], es: [verter, derramar], fr: [verser, renverser], de: [gießen, schütten, verschütten]}
    💇: {en: [haircut], es: [corte de pelo, cortar el pelo, peluquería], fr: [coupe de cheveux], de: [Haarschnitt, Haare schneiden]}
    "\uE25D": {en: [draw, drawing], es: [dibujar, dibujando, dibuja], fr: [dessiner, dessine], de: [zeichnen]}  # edit
    "\uE084": {en: [hide, hiding, hide-and-seek], es: [esconderse, esconder, escondite, escondidas], fr: [se cacher, cacher, cache-cache], de: [verstecken, sich verstecken]}  # drop cover hold
    "\uE083": {en: [help, helping], es: [ayudar, ayuda], fr: [aider, aide], de: [helfen]}  # help others
    "\uE0AE": {en: [wipe, wiping, cleaning], es: [limpiar], fr: [nettoyer, essuyer], de: [putzen, wischen, abwischen]}  # disinfect surface
    "\uE100": {en: [touch, touching], es: [tocar, tacto], fr: [toucher], de: [berühren, tippen]}  # tap
    "\uE10C": {en: [press, pressing], es: [pulsar, presionar], fr: [appuyer], de: [drücken]}  # finger pushing button
    🤏: {en: [pinch, pinching], es: [pellizcar], fr: [pincer], de: [kneifen]}
    🙋: {en: [raise your hand, put your hand up, hand up], es: [levantar la mano, levanta la mano], fr: [lever la main, lève la main, lever le doigt], de: [sich melden, melden]}
    🤝: {en: [shake hands, handshake], es: [apretón de manos, estrechar la mano], fr: [serrer la main, poignée de main], de: [Hände schütteln, Händedruck]}
    🤷: {en: [shrug, shrugging, I don’t know], es: [encogerse de hombros, no sé], fr: [hausser les épaules, je ne sais pas], de: [ich weiß nicht]}
    🫡: {en: [salute, saluting], de: [salutieren]}
    🫣: {en: [peek, peeking, peekaboo], es: [taparse los ojos], fr: [se cacher les yeux], de: [die Augen zuhalten]}
    😮‍💨: {en: [blow, blowing, breathe, breathing], es: [soplar, respirar], fr: [souffler, respirer], de: [pusten, blasen, atmen]}
    😛: {en: [stick out your tongue], es: [sacar la lengua], fr: [tirer la langue], de: [die Zunge herausstrecken]}
    🫠: {en: [melt, melting], es: [derretirse], fr: [fondre], de: [schmelzen]}
    💭: {en: [dream, dreaming, thought], es: [soñar, pensamiento], fr: [rêver, rêve], de: [träumen, Traum, Gedanke]}
    🛌: {en: [go to bed, bedtime, lie down], es: [acostarse, ir a la cama, ir a dormir], fr: [se coucher, aller au lit], de: [ins Bett gehen, schlafen gehen, liegen]}
    📞: {en: [call, calling, phone call], es: [llamar por teléfono, llamada], fr: [téléphoner], de: [telefonieren, anrufen]}
    📸: {en: [take a photo, take a picture, photography], es: [hacer fotos, sacar fotos, fotografiar], fr: [prendre une photo, photographier], de: [fotografieren]}
    📨: {en: [send, sending], es: [enviar], fr: [envoyer], de: [senden, schicken]}
    🔓: {en: [unlock, unlocking, unlocked], es: [abrir con llave], fr: [déverrouiller], de: [aufschließen]}
    🧑‍🍼: {en: [feed the baby], es: [dar el biberón], fr: [donner le biberon], de: [das Baby füttern]}
    "\uE182": {en: [walk the dog], es: [pasear al perro], fr: [promener le chien], de: [Gassi gehen]}  # person with dog
    "\uE086": {en: [go upstairs, climb the stairs], es: [subir las escaleras], fr: [monter l’escalier], de: [Treppen steigen]}  # evacuate vertical
    "\uE0A7": {en: [turn right], es: [girar a la derecha], fr: [tourner à droite], de: [rechts abbiegen]}  # arrow turn right
    🚮: {en: [throw away], es: [tirar a la basura], fr: [jeter à la poubelle], de: [wegwerfen]}
    🗳️: {en: [vote, voting], es: [votar], fr: [voter], de: [abstimmen]}

  feelings:
    😀: {en: [happy, glad, cheerful, joyful, happiness, joy], es: [feliz, contento, contenta, alegre, alegría, felicidad], fr: [content, contente, heureux, heureuse, joyeux, joyeuse, joie, bonheur], de: [glücklich, fröhlich, froh, Freude]}
    😢: {en: [sad, unhappy, sadness, upset], es: [triste, tristeza], fr: [triste, tristesse, malheureux, malheureuse, chagrin], de: [traurig, Traurigkeit, Trauer, unglücklich]}
    😠: {en: [angry, mad, anger], es: [enfadado, enfadada, enojado, enojada, enfado, enojo], fr: [fâché, fâchée, en colère, colère], de: [wütend, Wut, ärgerlich, verärgert]}
    😡: {en: [furious, rage], es: [furioso, furiosa, rabia, ira, furia], fr: [furieux, furieuse, rage], de: [zornig, Zorn]}
    😨: {en: [scared, afraid, frightened, fear, fearful], es: [asustado, asustada, miedo, tener miedo, susto], fr: [peur, effrayé, effrayée, avoir peur, apeuré, apeurée], de: [Angst, ängstlich, erschrocken, Angst haben, Furcht]}
    😲: {en: [surprised, amazed, shocked, astonished, surprise], es: [sorprendido, sorprendida, sorpresa, asombrado, asombrada], fr: [surpris, étonné, étonnée, surprise, étonnement], de: [überrascht, erstaunt, Überraschung, staunen]}
    😟: {en: [worried, anxious, worry], es: [preocupado, preocupada, preocupación], fr: [inquiet, inquiète, inquiétude, soucieux], de: [besorgt, Sorge]}
    😳: {en: [embarrassed, blush, blushing, ashamed], es: [avergonzado, avergonzada, vergüenza, sonrojarse], fr: [gêné, gênée, honte, rougir, embarrassé, embarrassée], de: [verlegen, sich schämen, Scham]}
    😞: {en: [disappointed], es: [decepcionado, decepcionada, desilusionado, desilusionada], fr: [déçu, déçue, déception], de: [enttäuscht, Enttäuschung]}
    🤩: {en: [excited, thrilled], es: [emocionado, emocionada, entusiasmado, entusiasmada, ilusionado, ilusionada], fr: [enthousiaste, émerveillé, émerveillée], de: [begeistert, Begeisterung]}
    😌: {en: [calm, relaxed, peaceful, relieved], es: [tranquilo, tranquila, calma, relajado, relajada, calmado, calmada], fr: [calme, détendu, détendue, serein, sereine, sérénité], de: [entspannt, ruhig, zufrieden, erleichtert]}
    🥰: {en: [in love, loved], es: [enamorado, enamorada], fr: [amoureux, amoureuse], de: [verliebt]}
    😜: {en: [silly, cheeky, goofy], es: [travieso, traviesa], fr: [farceur, farceuse], de: [albern, frech]}
    🫩: {en: [tired, exhausted], es: [cansado, cansada, agotado, agotada, cansancio], fr: [fatigué, fatiguée, épuisé, épuisée, fatigue], de: [müde, erschöpft]}
    🤒: {en: [sick, ill, fever, unwell, poorly], es: [enfermo, enferma, fiebre, tener fiebre], fr: [malade, fièvre, avoir de la fièvre], de: [krank, Fieber]}
    🤕: {en: [hurt, injured], es: [herido, lastimado, lastimada], fr: [blessé, blessée, blessure], de: [verletzt, Verletzung]}
    😵‍💫: {en: [dizzy], es: [mareado, mareada, mareo], fr: [étourdi, étourdie], de: [schwindelig, schwindlig]}
    🥵: {en: [hot, sweat, sweating, sweaty], es: [calor, caliente, tener calor, hace calor, sudar], fr: [chaud, avoir chaud, il fait chaud, transpirer], de: [heiß, schwitzen, Hitze]}
    🥶: {en: [cold, freezing, shiver, shivering], es: [frío, tener frío, hace frío, tiritar], fr: [froid, avoir froid, il fait froid, grelotter], de: [kalt, frieren, Kälte]}
    🤫: {en: [quiet, hush, silence, silent, be quiet, shh], es: [silencio, callarse, callado, callada], fr: [silence, chut, se taire, silencieux], de: [leise, still, Ruhe, psst]}
    🔊: {en: [loud, noisy, noise, loudspeaker, speaker], es: [ruidoso, ruido, ruidosa, altavoz, parlante], fr: [bruyant, bruit, bruyante, haut-parleur], de: [laut, Lärm, Lautsprecher]}
    "\uE280": {en: [bored, boredom], es: [aburrido, aburrida, aburrimiento], fr: [ennui, s’ennuyer], de: [gelangweilt, Langeweile]}  # exhausted face
    😬: {en: [nervous], es: [nervioso, nerviosa], fr: [nerveux, nerveuse, stressé, stressée], de: [nervös]}
    😕: {en: [confused, puzzled], es: [confundido, confundida, confuso, confusa], fr: [perplexe], de: [verwirrt]}
    🤭: {en: [giggle, giggling, shy], es: [risita, tímido, tímida], fr: [pouffer, timide], de: [kichern, schüchtern]}
    🤢: {en: [disgusted, disgust, yuck, yucky, nauseous], es: [asco, náuseas], fr: [dégoût, dégoûté, dégoûtée, nausée], de: [Ekel, angeekelt, eklig, übel]}
    😋: {en: [yummy, tasty, delicious], es: [delicioso, deliciosa, sabroso, sabrosa], fr: [délicieux, délicieuse, miam], de: [lecker]}
    😤: {en: [frustrated, annoyed], es: [frustrado, frustrada], fr: [énervé, énervée, frustré, frustrée], de: [genervt, frustriert]}
    🙎: {en: [grumpy, sulky, sulk, sulking, pout, pouting], es: [malhumorado, malhumorada, gruñón], fr: [bouder, boudeur, boudeuse, grognon], de: [beleidigt, schmollen, mürrisch]}
    ☹️: {en: [frown, frowning]}
    😐: {en: [serious], es: [serio, seria], fr: [sérieux, sérieuse], de: [ernst]}
    🤨: {en: [suspicious], es: [desconfiado, desconfiada], fr: [méfiant, méfiante], de: [misstrauisch]}
    💔: {en: [broken heart, heartbroken], es: [corazón roto], fr: [cœur brisé], de: [gebrochenes Herz, Liebeskummer]}
    👎: {en: [thumbs down, bad], es: [mal], fr: [mauvais], de: [Daumen runter, schlecht]}
    🙃: {en: [upside down], es: [al revés], fr: [à l’envers], de: [kopfüber]}

  colours:  # OpenMoji has no pink or grey circle
    🔴: {en: [red], es: [rojo, roja], fr: [rouge], de: [rot]}
    🟠: {es: [anaranjado, anaranjada]}
    🟡: {en: [yellow], es: [amarillo, amarilla], fr: [jaune], de: [gelb]}
    🟢: {en: [green], es: [verde], fr: [vert, verte], de: [grün]}
    🔵: {en: [blue], es: [azul], fr: [bleu, bleue], de: [blau]}
    🟣: {en: [purple, violet], es: [morado, morada, violeta, púrpura], fr: [violet, violette, mauve], de: [lila, violett]}
    🟤: {en: [brown], es: [marrón, marrones], fr: [marron, brun, brune], de: [braun]}
    ⚫: {en: [black], es: [negro, negra], fr: [noir, noire], de: [schwarz]}
    ⚪: {en: [white], es: [blanco, blanca], fr: [blanc, blanche], de: [weiß]}
    🩷: {en: [pink], es: [rosado, rosada], de: [rosa, pink]}
    🩶: {en: [grey, gray], es: [gris], fr: [gris, grise], de: [grau]}
    🩵: {en: [light blue, sky blue], es: [celeste, azul claro], fr: [bleu clair, bleu ciel], de: [hellblau]}
    💙: {en: [dark blue, navy blue], es: [azul oscuro, azul marino], fr: [bleu foncé, bleu marine], de: [dunkelblau]}

  numbers_and_shapes:
    0️⃣: {en: [zero], es: [cero], fr: [zéro], de: ["null"]}
    1️⃣: {en: [one], es: [uno], de: [eins]}
    2️⃣: {en: [two], es: [dos], fr: [deux], de: [zwei]}
    3️⃣: {en: [three], es: [tres], fr: [trois], de: [drei]}
    4️⃣: {en: [four], es: [cuatro], fr: [quatre], de: [vier]}
    5️⃣: {en: [five], es: [cinco], fr: [cinq], de: [fünf]}
    6️⃣: {en: [six], es: [seis], fr: [six], de: [sechs]}
    7️⃣: {en: [seven], es: [siete], fr: [sept], de: [sieben]}
    8️⃣: {en: [eight], es: [ocho], fr: [huit], de: [acht]}
    9️⃣: {en: [nine], es: [nueve], fr: [neuf], de: [neun]}
    🔟: {en: [ten], es: [diez], fr: [dix], de: [zehn]}
    ⭕: {en: [circle], es: [círculo, redondo, redonda], fr: [cercle, rond], de: [Kreis, rund]}
    🟦: {en: [square], es: [cuadrado], fr: [carré], de: [Quadrat]}
    🔺: {en: [triangle], es: [triángulo], fr: [triangle], de: [Dreieck]}
    ⬆️: {en: [up], es: [arriba, hacia arriba], fr: [en haut, vers le haut], de: [oben, nach oben]}
    ⬇️: {en: [down], es: [abajo, hacia abajo], fr: [en bas, vers le bas], de: [unten, nach unten]}
    ⬅️: {en: [left], es: [izquierda, a la izquierda], fr: [gauche, à gauche], de: [links, nach links]}
    ➡️: {en: [arrow], es: [derecha, flecha, a la derecha], fr: [droite, flèche, à droite], de: [rechts, Pfeil, nach rechts]}
    💯: {en: [hundred, one hundred], es: [cien], fr: [cent], de: [hundert, einhundert]}
    🔢: {en: [numbers, count, counting], es: [números, contar], fr: [chiffres, nombres, compter], de: [Zahlen, zählen]}
    ▭: {en: [rectangle, oblong], es: [rectángulo], fr: [rectangle], de: [Rechteck, Viereck]}
    ⬯: {en: [oval, ellipse], es: [óvalo, elipse, ovalado], fr: [ovale, ellipse], de: [Oval, Ellipse]}
    ♦️: {en: [rhombus], es: [rombo], fr: [losange], de: [Raute]}
    ⬠: {en: [pentagon], es: [pentágono], fr: [pentagone], de: [Fünfeck]}
    ⬡: {en: [hexagon], es: [hexágono], fr: [hexagone], de: [Sechseck]}
    ⯃: {en: [octagon], es: [octágono, octógono], fr: [octogone], de: [Achteck]}
    🌀: {en: [spiral], es: [espiral], fr: [spirale], de: [Spirale]}
    ✖️: {en: [multiply, multiplying, multiplication], es: [multiplicar, multiplicación], fr: [multiplier, multiplication], de: [multiplizieren, Multiplikation]}
    ➕: {en: [plus, add, adding, addition, plus sign], es: [sumar, suma], fr: [addition, additionner], de: [plus, addieren, Addition]}
    ➖: {en: [minus, subtract, subtracting, subtraction, minus sign], es: [restar, resta], fr: [soustraction, soustraire], de: [minus, subtrahieren, Subtraktion]}
    ➗: {en: [divide, dividing, division], es: [dividir, división], fr: [diviser, division], de: [dividieren, Division]}
    🟰: {en: [equals, equals sign, equal sign], es: [igual], fr: [égal], de: [Gleichheitszeichen]}
    ◐: {en: [half, halves], es: [mitad], fr: [moitié], de: [Hälfte]}
    ♾️: {en: [infinity], es: [infinito], fr: [infini], de: [unendlich]}
    "\uE243": {en: [number line], es: [recta numérica], fr: [droite graduée], de: [Zahlenstrahl]}  # scale

  countries:
    🇦🇷: {en: [Argentina], es: [Argentina], fr: [Argentine], de: [Argentinien]}
    🇦🇺: {en: [Australia], es: [Australia], fr: [Australie], de: [Australien]}
    🇦🇹: {en: [Austria], es: [Austria], fr: [Autriche], de: [Österreich]}
    🇧🇪: {en: [Belgium], es: [Bélgica], fr: [Belgique], de: [Belgien]}
    🇧🇴: {en: [Bolivia], es: [Bolivia], fr: [Bolivie], de: [Bolivien]}
    🇧🇷: {en: [Brazil], es: [Brasil], fr: [Brésil], de: [Brasilien]}
    🇨🇦: {en: [Canada], es: [Canadá], fr: [Canada], de: [Kanada]}
    🇨🇱: {en: [Chile], fr: [Chili], de: [Chile]}
    🇨🇳: {en: [China], es: [China], fr: [Chine], de: [China]}
    🇨🇴: {en: [Colombia], es: [Colombia], fr: [Colombie], de: [Kolumbien]}
    🇨🇷: {en: [Costa Rica], es: [Costa Rica], fr: [Costa Rica], de: [Costa Rica]}
    🇨🇺: {en: [Cuba], es: [Cuba], fr: [Cuba], de: [Kuba]}
    🇩🇰: {en: [Denmark], es: [Dinamarca], fr: [Danemark], de: [Dänemark]}
    🇩🇴: {en: [Dominican Republic], es: [República Dominicana], fr: [République dominicaine], de: [Dominikanische Republik]}
    🇩🇿: {en: [Algeria], es: [Argelia], fr: [Algérie], de: [Algerien]}
    🇪🇨: {en: [Ecuador], es: [Ecuador], fr: [Équateur], de: [Ecuador]}
    🇪🇬: {en: [Egypt], es: [Egipto], fr: [Égypte], de: [Ägypten]}
    🏴󠁧󠁢󠁥󠁮󠁧󠁿: {en: [England], es: [Inglaterra], fr: [Angleterre], de: [England]}
    🇫🇮: {en: [Finland], es: [Finlandia], fr: [Finlande], de: [Finnland]}
    🇫🇷: {en: [France], es: [Francia], fr: [France], de: [Frankreich]}
    🇩🇪: {en: [Germany], es: [Alemania], fr: [Allemagne], de: [Deutschland]}
    🇬🇷: {en: [Greece], es: [Grecia], fr: [Grèce], de: [Griechenland]}
    🇬🇹: {en: [Guatemala], es: [Guatemala], fr: [Guatemala], de: [Guatemala]}
    🇭🇳: {en: [Honduras], es: [Honduras], fr: [Honduras], de: [Honduras]}
    🇮🇳: {en: [India], es: [India], fr: [Inde], de: [Indien]}
    🇮🇪: {en: [Ireland], es: [Irlanda], fr: [Irlande], de: [Irland]}
    🇮🇹: {en: [Italy], es: [Italia], fr: [Italie], de: [Italien]}
    🇯🇵: {en: [Japan], es: [Japón], fr: [Japon], de: [Japan]}
    🇰🇪: {en: [Kenya], es: [Kenia], fr: [Kenya], de: [Kenia]}
    🇱🇺: {en: [Luxembourg], es: [Luxemburgo], fr: [Luxembourg], de: [Luxemburg]}
    🇲🇽: {en: [Mexico], es: [México], fr: [Mexique], de: [Mexiko]}
    🇲🇦: {en: [Morocco], es: [Marruecos], fr: [Maroc], de: [Marokko]}
    🇳🇱: {en: [Netherlands, Holland], es: [Países Bajos, Holanda], fr: [Pays-Bas, Hollande], de: [Niederlande, Holland]}
    🇳🇿: {en: [New Zealand], es: [Nueva Zelanda], fr: [Nouvelle-Zélande], de: [Neuseeland]}
    🇳🇮: {en: [Nicaragua], es: [Nicaragua], fr: [Nicaragua], de: [Nicaragua]}
    🇳🇬: {en: [Nigeria], es: [Nigeria], fr: [Nigeria], de: [Nigeria]}
    🇳🇴: {en: [Norway], es: [Noruega], fr: [Norvège], de: [Norwegen]}
    🇵🇰: {en: [Pakistan], es: [Pakistán], fr: [Pakistan], de: [Pakistan]}
    🇵🇦: {en: [Panama], es: [Panamá], fr: [Panama], de: [Panama]}
    🇵🇾: {en: [Paraguay], es: [Paraguay], fr: [Paraguay], de: [Paraguay]}
    🇵🇪: {en: [Peru], es: [Perú], fr: [Pérou], de: [Peru]}
    🇵🇱: {en: [Poland], es: [Polonia], fr: [Pologne], de: [Polen]}
    🇵🇹: {en: [Portugal], es: [Portugal], fr: [Portugal], de: [Portugal]}
    🇵🇷: {en: [Puerto Rico], es: [Puerto Rico], fr: [Porto Rico], de: [Puerto Rico]}
    🇷🇴: {en: [Romania], es: [Rumanía], fr: [Roumanie], de: [Rumänien]}
    🇷🇺: {en: [Russia], es: [Rusia], fr: [Russie], de: [Russland]}
    🇸🇻: {en: [El Salvador], es: [El Salvador], fr: [Salvador], de: [El Salvador]}
    🏴󠁧󠁢󠁳󠁣󠁴󠁿: {en: [Scotland], es: [Escocia], fr: [Écosse], de: [Schottland]}
    🇸🇳: {en: [Senegal], es: [Senegal], fr: [Sénégal], de: [Senegal]}
    🇿🇦: {en: [South Africa], es: [Sudáfrica], fr: [Afrique du Sud], de: [Südafrika]}
    🇰🇷: {en: [South Korea], es: [Corea del Sur], fr: [Corée du Sud], de: [Südkorea]}
    🇪🇸: {en: [Spain], es: [España], fr: [Espagne], de: [Spanien]}
    🇸🇪: {en: [Sweden], es: [Suecia], fr: [Suède], de: [Schweden]}
    🇨🇭: {en: [Switzerland], es: [Suiza], fr: [Suisse], de: [Schweiz]}
    🇹🇳: {en: [Tunisia], es: [Túnez], fr: [Tunisie], de: [Tunesien]}
    🇹🇷: {en: [Türkiye], es: [Turquía], fr: [Turquie], de: [Türkei]}
    🇺🇦: {en: [Ukraine], es: [Ucrania], fr: [Ukraine], de: [Ukraine]}
    🇬🇧: {en: [United Kingdom, UK, Great Britain, Britain], es: [Reino Unido, Gran Bretaña], fr: [Royaume-Uni, Grande-Bretagne], de: [Großbritannien, Vereinigtes Königreich]}
    🇺🇸: {en: [United States, USA], es: [Estados Unidos], fr: [États-Unis], de: [USA, Vereinigte Staaten]}
    🇺🇾: {en: [Uruguay], es: [Uruguay], fr: [Uruguay], de: [Uruguay]}
    🇻🇪: {en: [Venezuela], es: [Venezuela], fr: [Venezuela], de: [Venezuela]}
    🇻🇳: {en: [Vietnam], es: [Vietnam], fr: [Vietnam], de: [Vietnam]}
    🏴󠁧󠁢󠁷󠁬󠁳󠁿: {en: [Wales], es: [Gales], fr: [pays de Galles], de: [Wales]}

# Words with several senses. Each sense has its drawing, or `none`, and the topics whose words speak
# for it. One that is `usual` is taken unless the list speaks more for another.
senses:
  en:
    bank: {🏦: [usual, places], none: [rivers]}
    bat: {🦇: [animals, stories_and_festivals], 🏏: [toys_and_sport]}
    boot: {👢: [usual, clothes], none: [car_parts]}
    bow: {🎀: [clothes], 🏹: [history], none: [actions]}
    bug: {🪲: [usual, animals], none: [computers]}
    bulb: {💡: [usual, home, machines], none: [plants, vegetables]}
    chicken: {🐔: [usual, animals], 🍗: [food]}
    cloud: {☁️: [usual, land_and_sky], none: [computers]}
    cold: {🥶: [usual, feelings, land_and_sky], 🤧: [illness]}
    compass: {🧭: [usual], none: [geometry]}
    cookie: {🍪: [usual, food], none: [computers]}
    crane: {🏗️: [transport, tools], none: [animals]}
    cricket: {🦗: [small_creatures], 🏏: [toys_and_sport]}
    diamond: {💎: [usual, clothes], ♦️: [numbers_and_shapes, geometry, colours]}
    dove: {🕊️: [usual, animals], none: [past_tense]}
    drumstick: {🍗: [food], none: [music]}
    duck: {🦆: [usual, animals], none: [actions]}
    face: {🙂: [usual, body], none: [geometry]}
    fall: {🍂: [seasons], none: [actions]}
    fan: {🪭: [usual], none: [toys_and_sport]}
    flies: {🪰: [small_creatures], none: [actions, transport, birds]}
    fly: {🪰: [small_creatures], none: [actions, transport, birds]}
    foot: {🦶: [usual, body], none: [measures]}
    feet: {🦶: [usual, body], none: [measures]}
    football: {⚽: [usual], 🏈: [], none: [american_sport]}
    ginger: {🫚: [food], none: [colours, body]}
    glass: {🥛: [usual, drinks_and_dishes], none: [materials]}
    key: {🔑: [usual, home], none: [computers, maps, music]}
    keyboard: {⌨️: [usual, computers], 🎹: [music]}
    kiwi: {🥝: [usual, food], none: [birds]}
    left: {⬅️: [usual, numbers_and_shapes], none: [past_tense]}
    light: {💡: [home, machines], none: [measures]}
    log: {🪵: [usual], none: [computers]}
    mouse: {🐁: [animals], 🖱️: [computers]}
    mummy: {👩: [people], none: [stories_and_festivals, history]}
    net: {🥅: [usual, toys_and_sport], none: [sea_animals, geometry, computers]}
    orange: {🍊: [usual, food], 🟠: [colours]}
    pepper: {🫑: [vegetables], none: [meals]}
    pitcher: {"\uE153": [usual, drinks_and_dishes], none: [toys_and_sport, american_sport]}
    plate: {🍽️: [usual, drinks_and_dishes], none: [geology]}
    point: {👉: [usual, actions], none: [geometry]}
    present: {🎁: [usual, stories_and_festivals], none: [grammar]}
    ram: {🐏: [usual, animals], none: [computers]}
    right: {➡️: [directions], none: [school]}
    ring: {💍: [usual, clothes], none: [actions]}
    rock: {🪨: [usual, land_and_sky], none: [music]}
    rose: {🌹: [usual, plants], none: [past_tense]}
    ruler: {📏: [usual, school], none: [history]}
    saw: {🪚: [tools], none: [past_tense]}
    scales: {⚖️: [usual, measures], none: [animals, music]}
    scroll: {📜: [usual, history], none: [computers]}
    shower: {🚿: [usual, home], none: [land_and_sky]}
    speaker: {🔊: [machines, computers, music], none: [jobs]}
    spring: {🌸: [usual, seasons], none: [tools, machines, rivers]}
    sprout: {🌱: [usual, plants], none: [vegetables]}
    stomach: {"\uE313": [organs], none: [body]}
    table: {"\uE200": [usual, home, school], none: [charts]}
    tablet: {"\uE1CC": [usual, computers], 💊: [illness]}
    tap: {🚰: [usual, home], "\uE100": [computers], none: [actions]}
    temple: {🛕: [usual, places], none: [body, history]}
    tick: {✔️: [usual, school], none: [animals]}
    tin: {🥫: [usual], none: [materials]}
    tire: {🛞: [usual, transport], none: [feelings]}
    triangle: {🔺: [usual, numbers_and_shapes], none: [music]}
    turkey: {🦃: [usual, animals, food], none: [countries]}
    Turkey: {🦃: [animals, food, stories_and_festivals], none: [countries]}
    virus: {🦠: [usual, body, illness], none: [computers]}
    watch: {⌚: [usual, clothes], none: [actions]}
    wave: {🌊: [land_and_sky, sea_animals], 👋: [actions]}
    web: {🕸️: [usual, animals], none: [computers]}
    window: {🪟: [usual, home, school], none: [computers]}
    wrap: {🌯: [food], none: [actions, stories_and_festivals]}
    yard: {🏡: [home, plants], none: [measures]}
  es:
    arco: {🏹: [usual, stories_and_festivals], 🥅: [toys_and_sport], none: [geometry, buildings, music]}
    banco: {🏦: [places], none: [toys_and_sport, home]}
    burrito: {"\uE001": [animals], 🌯: [food]}
    café: {☕: [usual, food], 🟤: [colours]}
    carta: {✉️: [usual], 🃏: [toys_and_sport], none: [food]}
    Chile: {🌶️: [food], 🇨🇱: [countries]}
    chile: {🌶️: [usual, food], 🇨🇱: [countries]}
    cometa: {🪁: [usual, toys_and_sport], ☄️: [space]}
    el cometa: {☄️: [usual]}
    la cometa: {🪁: [usual]}
    cubo: {🪣: [usual, home], none: [geometry, numbers_and_shapes]}
    escalera: {"\uE202": [usual, home], 🪜: [tools]}
    estómago: {"\uE313": [organs], none: [body]}
    flamenco: {🦩: [usual, animals], none: [music]}
    Granada: {"\uE0C4": [food], none: [countries]}
    granada: {"\uE0C4": [usual]}
    hoja: {🍃: [plants], 📄: [school]}
    lengua: {👅: [usual, body], none: [subjects]}
    lima: {🍋‍🟩: [food], none: [countries, tools]}
    llama: {🦙: [usual, animals], 🔥: [land_and_sky]}
    metro: {🚇: [usual, transport], none: [measures]}
    mono: {🐒: [usual, animals], none: [clothes]}
    naranja: {🍊: [usual, food], 🟠: [colours]}
    el naranja: {🟠: [usual]}
    el papa: {none: [usual]}
    perezoso: {🦥: [animals], none: [feelings]}
    planta: {🪴: [usual, plants], none: [buildings]}
    pluma: {🪶: [animals], 🖊️: [school]}
    radio: {📻: [usual, machines], none: [geometry]}
    ratón: {🐁: [animals], 🖱️: [computers]}
    reloj: {🕰️: [usual, home, school], ⌚: [clothes]}
    rosa: {🌹: [plants], 🩷: [colours]}
    el rosa: {🩷: [usual]}
    la rosa: {🌹: [usual]}
    salón: {🛋️: [home], none: [school]}
    salvavidas: {🛟: [usual], none: [jobs]}
    sierra: {🪚: [tools], ⛰️: [land_and_sky]}
    sirena: {🧜‍♀️: [usual, stories_and_festivals], none: [transport]}
    sobre: {✉️: [home, school], none: [directions]}
    el sobre: {✉️: [usual]}
    tenis: {🎾: [usual, toys_and_sport], 👟: [clothes]}
    tienda: {🏪: [usual, places], ⛺: []}
    Tierra: {🌍: [usual, space], none: [plants]}
    tierra: {🌍: [space], none: [plants]}
    tocar: {"\uE100": [usual, body], none: [music]}
    vela: {🕯️: [usual, home, stories_and_festivals], ⛵: [transport, toys_and_sport]}
  fr:
    argent: {💰: [usual], none: [materials, colours]}
    avocat: {🥑: [food], none: [jobs]}
    baguette: {🥖: [usual, food], 🪄: [stories_and_festivals], none: [music]}
    ballon: {⚽: [usual, toys_and_sport], 🎈: [stories_and_festivals]}
    bœuf: {🐂: [animals], 🥩: [food]}
    boeuf: {🐂: [animals], 🥩: [food]}
    éclair: {⚡: [usual, land_and_sky], none: [food]}
    feuille: {🍃: [plants], 📄: [school]}
    fils: {👦: [usual, people], 🧵: [home]}
    glace: {🍦: [usual, food], 🧊: [land_and_sky], 🪞: [home]}
    grenade: {"\uE0C4": [food], none: [countries, history]}
    grue: {🏗️: [usual, transport, tools], none: [animals]}
    langue: {👅: [usual, body], none: [subjects]}
    la livre: {none: [usual]}
    marron: {🟤: [usual, colours], 🌰: [food]}
    orange: {🍊: [usual, food], 🟠: [colours]}
    paresseux: {🦥: [animals], none: [feelings]}
    pêche: {🍑: [usual, food], 🎣: [toys_and_sport, actions]}
    personne: {🧑: [people], none: [grammar]}
    la personne: {🧑: [usual]}
    phare: {"\uE212": [usual], none: [car_parts]}
    le poêle: {none: [usual]}
    porc: {🐖: [usual, animals], none: [food]}
    règle: {📏: [usual, school], none: [grammar]}
    rose: {🌹: [plants], 🩷: [colours]}
    la rose: {🌹: [usual]}
    le rose: {🩷: [usual]}
    serveur: {"\uE186": [usual, jobs], none: [computers]}
    souris: {🐁: [animals], 🖱️: [computers]}
    Terre: {🌍: [usual, space], none: [plants]}
    terre: {🌍: [space], none: [plants]}
    tour: {"\uE208": [places, stories_and_festivals], none: [toys_and_sport]}
    la tour: {"\uE208": [usual]}
    le tour: {none: [usual]}
    trombone: {📎: [school], 🪊: [music]}
    la vase: {none: [usual]}
    violette: {🟣: [colours], none: [plants]}
  de:
    Arm: {💪: [usual]}
    arm: {💪: [body]}
    Bank: {🏦: [places], none: [toys_and_sport, home, school]}
    Birne: {🍐: [usual, food], 💡: [home]}
    Blatt: {🍃: [plants], 📄: [school]}
    Blätter: {🍂: [plants], 📄: [school]}
    Eis: {🍦: [usual, food], 🧊: [land_and_sky]}
    Flügel: {🪽: [usual, animals], 🎹: [music]}
    Kette: {⛓️: [usual, tools], none: [clothes]}
    der leiter: {none: [usual]}
    Maus: {🐁: [animals], 🖱️: [computers]}
    Morgen: {🌄: [usual]}
    morgen: {none: [usual]}
    Orange: {🍊: [usual, food], 🟠: [colours]}
    Reifen: {🛞: [transport], none: [toys_and_sport]}
    Salat: {🥗: [usual, meals], 🥬: [vegetables]}
    Schild: {🪧: [usual], 🛡️: [stories_and_festivals]}
    der schild: {🛡️: [usual]}
    das schild: {🪧: [usual]}
    Schloss: {🏰: [places, stories_and_festivals], 🔒: []}
    Strauß: {💐: [plants], none: [animals]}
    Tor: {🥅: [usual, toys_and_sport], none: [buildings]}
    Würfel: {🎲: [usual, toys_and_sport], none: [geometry]}

# Topics that take in several of those under `drawings`.
wider_topics:
  animals: [pets_and_farm, wild_animals, birds, sea_animals, small_creatures]
  food: [fruit, vegetables, meals, sweet_things, drinks_and_dishes]

# Words, in any of the languages, that show what a list is about. Each counts as two drawn words.
signs:
  american_sport: [soccer, baseball, softball, lacrosse, touchdown]
  animals: [animal, rodent, mammal, pet, fur, furry, tail, beak, fins, gills, roedor, rongeur, tier]
  buildings: [floor, roof, ceiling, fence, piso, techo, tejado, ascensor, zaun, dach, mauer]
  car_parts: [bonnet, windscreen, brake, tyre, engine]
  charts: [graph, chart, tally, data, column, axis, pictogram, spreadsheet]
  colours: [colour, color, couleur, farbe]
  computers: [internet, email, e-mail, website, browser, download, software, hardware, monitor, click,
    cursor, app, password, file, wifi, algorithm, code, program, desktop, icon, archivo, contraseña,
    logiciel, fichier, datei, passwort]
  countries: [france, spain, italy, germany, japan, china, india, greece, egypt, brazil, mexico,
    canada, england, poland, russia, australia, portugal, kenya, peru, ankara, turkish, country,
    madrid, sevilla, barcelona, valencia, córdoba, málaga]
  directions: [left, straight, izquierda, debajo, encima, delante, detrás]
  food: [fruit, food, meat, fruta, comida, obst]
  geology: [crust, mantle, magma, earthquake, tectonic]
  geometry: [edge, vertex, vertices, angle, radius, diameter, protractor, prism, cylinder, sphere,
    cuboid, segment, diámetro, ángulo, circunferencia, quader, zylinder, kugel, prisma]
  grammar: [past, future, tense, absent, verbe, conjugaison, grammaire]
  history: [empire, emperor, kingdom, monarch, pharaoh, dynasty]
  illness: [cough, flu, headache, earache, fever, medicine, pill, stomachache, toothache, sore]
  maps: [legend, atlas, latitude, longitude]
  materials: [plastic, metal, rubber, fabric, iron, copper, steel, zinc, fer, cuivre, bronze]
  measures: [inch, inches, yard, mile, metre, meter, centimetre, centimeter, kilogram, gram, weigh,
    centímetro, kilómetro, litro, kilo]
  music: [instrument, jazz, melody, rhythm, tambourine, xylophone, cymbals, flute, tango, salsa]
  organs: [liver, kidney, kidneys, lungs, intestine, intestines, hígado, riñón, pulmones, intestino]
  past_tense: [went, came, took, gave, ate, ran, wrote, drove, swam, bought, made]
  rivers: [river, estuary, meander, tributary, delta]
  seasons: [summer, season, seasons]
  space: [planeta, galaxia, asteroide, meteorito, órbita, planète, galaxie]
  subjects: [matemáticas, historia, ciencias, geografía, inglés, idioma, mathématiques, maths,
    histoire, géographie, anglais]
