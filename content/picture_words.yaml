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
  en: [blues, capes, cares, copes, does, downs, hates, James, manes, mans, napes, panes, rates,
    runes, sites, skies, stages, stares, tines, tubes, vanes, woods]
  es: [abuelos, hermanos, mars, padres, papás, sales, unos]
  fr: [aux, fils, mais, rennes, vers]
  de: [achte, achten, achter, armer, Ballen, bette, bilde, bilden, Blitzer, buche, buchen, Buchs,
    dreien, Dreier, ein, einen, Eisen, Fischer, fliegen, Fußballer, Fünfer, Golfer, Handballer,
    hause, hausen, hüten, kreisen, laube, Lauben, lauten, lauter, lichten, lieben, liebes,
    Mediziner, Musiker, Reise, reisen, Reiser, ringen, Ringer, rings, Schale, Schalen, stillen,
    Vierer, Westen, winden, wollen, Zehner, Zweier]

# By topic. Of two words in a list that have one drawing, the one that comes first here keeps it.
drawings:
  pets_and_farm:
    🐈: {en: [cat, kitty], es: [gato, gata], fr: [chat], de: [Katze, Kater]}
    🐱: {en: [kitten], es: [gatito, gatita], fr: [chaton], de: [Kätzchen]}
    🐕: {en: [dog], es: [perro, perra], fr: [chien, chienne], de: [Hund]}
    🐶: {en: [puppy, pup], es: [perrito, cachorro], fr: [chiot], de: [Welpe]}
    🐩: {en: [poodle], es: [caniche], fr: [caniche], de: [Pudel]}
    🐹: {en: [hamster], es: [hámster], fr: [hamster], de: [Hamster]}
    🐇: {en: [rabbit, bunny], es: [conejo, conejito], fr: [lapin], de: [Kaninchen, Hase]}
    🐁: {en: [mouse, mice], es: [ratón, ratones], fr: [souris], de: [Maus, Mäuse]}
    🐀: {en: [rat], es: [rata], fr: [rat], de: [Ratte]}
    "\uE000": {en: [goldfish], es: [pez dorado], fr: [poisson rouge], de: [Goldfisch]}  # goldfish
    🐎: {en: [horse, pony], es: [caballo, yegua, poni], fr: [cheval, poney, jument], de: [Pferd, Pony]}
    "\uE001": {en: [donkey], es: [burro, asno], fr: [âne], de: [Esel]}  # donkey
    🐄: {en: [cow], es: [vaca], fr: [vache], de: [Kuh, Kühe]}
    🐂: {en: [ox, oxen, bull], es: [toro, buey], fr: [taureau], de: [Stier, Ochse]}
    🐖: {en: [pig, hog], es: [cerdo, cerdito, cochino, chancho, puerco], fr: [cochon], de: [Schwein]}
    🐑: {en: [sheep, lamb, ewe], es: [oveja, borrego, cordero], fr: [mouton, brebis, agneau], de: [Schaf, Lamm, Lämmer]}
    🐏: {en: [ram], es: [carnero], fr: [bélier], de: [Widder]}
    🐐: {en: [goat], es: [cabra, chivo], fr: [chèvre], de: [Ziege]}
    🐾: {en: [paw print], es: [huella], fr: [empreinte], de: [Pfotenabdruck]}

  wild_animals:
    🐒: {en: [monkey], es: [mono], fr: [singe], de: [Affe]}
    🐵: {en: [chimp, chimpanzee, ape], es: [chimpancé], fr: [chimpanzé], de: [Schimpanse]}
    🦍: {en: [gorilla], es: [gorila], fr: [gorille], de: [Gorilla]}
    🦧: {en: [orangutan], es: [orangután, orangutanes], fr: [orang-outan], de: [Orang-Utan]}
    🐺: {en: [wolf, wolves], es: [lobo], fr: [loup], de: [Wolf, Wölfe]}
    🦊: {en: [fox], es: [zorro], fr: [renard], de: [Fuchs, Füchse]}
    🦝: {en: [raccoon], es: [mapache], fr: [raton laveur], de: [Waschbär]}
    🦁: {en: [lion], es: [león, leones], fr: [lion], de: [Löwe]}
    🐅: {en: [tiger], es: [tigre], fr: [tigre], de: [Tiger]}
    🐆: {en: [leopard, jaguar], es: [leopardo, jaguar], fr: [léopard, jaguar], de: [Leopard, Jaguar]}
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
    🐘: {en: [elephant], es: [elefante], fr: [éléphant], de: [Elefant]}
    🦣: {en: [mammoth], es: [mamut], fr: [mammouth], de: [Mammut]}
    🦏: {en: [rhino, rhinoceros], es: [rinoceronte], fr: [rhinocéros], de: [Nashorn, Nashörner]}
    🦛: {en: [hippo, hippopotamus], es: [hipopótamo], fr: [hippopotame], de: [Nilpferd, Flusspferd]}
    🐿️: {en: [squirrel, chipmunk], es: [ardilla], fr: [écureuil], de: [Eichhörnchen]}
    🦫: {en: [beaver], es: [castor], fr: [castor], de: [Biber]}
    🦔: {en: [hedgehog], es: [erizo], fr: [hérisson], de: [Igel]}
    🦇: {es: [murciélago], fr: [chauve-souris, chauves-souris], de: [Fledermaus, Fledermäuse]}
    🐻: {en: [bear], es: [oso, osa], fr: [ours], de: [Bär]}
    🐻‍❄️: {en: [polar bear], es: [oso polar], fr: [ours polaire, ours blanc], de: [Eisbär]}
    🐨: {en: [koala], es: [koala], fr: [koala], de: [Koala]}
    🐼: {en: [panda], es: [panda, oso panda], fr: [panda], de: [Panda]}
    🦥: {en: [sloth], es: [oso perezoso], de: [Faultier]}
    🦦: {en: [otter], es: [nutria], fr: [loutre], de: [Otter]}
    🦨: {en: [skunk], es: [mofeta, zorrillo], fr: [mouffette], de: [Stinktier]}
    🦘: {en: [kangaroo], es: [canguro], fr: [kangourou], de: [Känguru]}
    🦡: {en: [badger], es: [tejón, tejones], fr: [blaireau], de: [Dachs]}
    🐸: {en: [frog], es: [rana], fr: [grenouille], de: [Frosch, Frösche]}
    🐊: {en: [crocodile, alligator], es: [cocodrilo, caimán, caimanes], fr: [crocodile, alligator], de: [Krokodil]}
    🐢: {en: [turtle, tortoise], es: [tortuga], fr: [tortue], de: [Schildkröte]}
    🦎: {en: [lizard, gecko], es: [lagarto, lagartija], fr: [lézard], de: [Eidechse]}
    🐍: {en: [snake], es: [serpiente, culebra, víbora], fr: [serpent], de: [Schlange]}
    🦕: {en: [dinosaur], es: [dinosaurio], fr: [dinosaure], de: [Dinosaurier, Dino]}
    🦖: {en: [T-rex, tyrannosaurus], es: [tiranosaurio], fr: [tyrannosaure], de: [Tyrannosaurus]}

  birds:
    🐦: {en: [bird], es: [pájaro, ave, pajarito], fr: [oiseau], de: [Vogel, Vögel]}
    🐔: {en: [hen, chicken], es: [gallina], fr: [poule], de: [Huhn, Hühner, Henne]}
    🐓: {en: [rooster, cockerel], es: [gallo], fr: [coq], de: [Hahn, Hähne]}
    🐥: {en: [chick], es: [pollito], fr: [poussin], de: [Küken]}
    🦃: {en: [turkey], es: [pavo, guajolote], fr: [dinde, dindon], de: [Truthahn, Pute]}
    🦆: {en: [duck], es: [pato], fr: [canard], de: [Ente]}
    🪿: {en: [goose, geese], es: [ganso, oca], fr: [oie], de: [Gans, Gänse]}
    🦢: {en: [swan], es: [cisne], fr: [cygne], de: [Schwan, Schwäne]}
    🦉: {en: [owl], es: [búho, lechuza], fr: [hibou, chouette], de: [Eule, Uhu]}
    🦅: {en: [eagle], es: [águila], fr: [aigle], de: [Adler]}
    🐧: {en: [penguin], es: [pingüino], fr: [pingouin, manchot], de: [Pinguin]}
    🕊️: {en: [dove], es: [paloma], fr: [colombe], de: [Taube]}
    "\uE009": {en: [pigeon], fr: [pigeon]}  # pigeon
    🐦‍⬛: {en: [crow, raven], es: [cuervo], fr: [corbeau], de: [Rabe, Krähe]}
    🦩: {en: [flamingo], es: [flamenco], fr: [flamant, flamant rose], de: [Flamingo]}
    🦚: {en: [peacock], es: [pavo real], fr: [paon], de: [Pfau]}
    🦜: {en: [parrot], es: [loro, papagayo, guacamayo], fr: [perroquet], de: [Papagei]}
    🪶: {en: [feather], fr: [plume], de: [Feder]}
    🪽: {en: [wing], es: [ala], fr: [aile], de: [Flügel]}
    🪺: {en: [nest], es: [nido], fr: [nid], de: [Nest]}

  sea_animals:
    🐟: {en: [fish], es: [pez], fr: [poisson], de: [Fisch]}
    🐳: {en: [whale], es: [ballena], fr: [baleine], de: [Wal]}
    🐬: {en: [dolphin], es: [delfín, delfines], fr: [dauphin], de: [Delfin, Delphin]}
    "\uE004": {en: [orca, killer whale], es: [orca], fr: [orque], de: [Orca]}  # spouting-orca
    "\uE006": {en: [narwhal], es: [narval], fr: [narval], de: [Narwal]}  # narwhal
    🦭: {en: [seal, sea lion], es: [foca], fr: [phoque, otarie], de: [Robbe, Seehund, Seelöwe]}
    🦈: {en: [shark], es: [tiburón, tiburones], fr: [requin], de: [Hai]}
    🐙: {en: [octopus], es: [pulpo], fr: [pieuvre, poulpe], de: [Krake, Oktopus, Tintenfisch]}
    🦑: {en: [squid], es: [calamar], fr: [calamar, calmar], de: [Kalmar]}
    🪼: {en: [jellyfish], es: [medusa], fr: [méduse], de: [Qualle]}
    🦀: {en: [crab], es: [cangrejo], fr: [crabe], de: [Krebs, Krabbe]}
    🦞: {en: [lobster], es: [langosta], fr: [homard], de: [Hummer]}
    🦐: {en: [shrimp, prawn], es: [camarón, gamba, camarones], fr: [crevette], de: [Garnele]}
    🦪: {en: [oyster], es: [ostra], fr: [huître], de: [Auster]}
    🪸: {en: [coral], es: [coral], fr: [corail], de: [Koralle]}

  small_creatures:
    🐌: {en: [snail], es: [caracol], fr: [escargot], de: [Schnecke]}
    🦋: {en: [butterfly], es: [mariposa], fr: [papillon], de: [Schmetterling]}
    🐛: {en: [caterpillar], es: [oruga], fr: [chenille], de: [Raupe]}
    🐜: {en: [ant], es: [hormiga], fr: [fourmi], de: [Ameise]}
    🐝: {en: [bee], es: [abeja], fr: [abeille], de: [Biene]}
    🪲: {en: [bug, beetle, insect], es: [escarabajo, insecto, bicho], fr: [scarabée, insecte], de: [Käfer, Insekt]}
    🐞: {en: [ladybird, ladybug], es: [mariquita, catarina], fr: [coccinelle], de: [Marienkäfer]}
    🦗: {en: [grasshopper], es: [saltamontes, grillo, chapulín, chapulines], fr: [sauterelle, criquet], de: [Heuschrecke, Grashüpfer]}
    🪳: {en: [cockroach], es: [cucaracha], fr: [cafard], de: [Kakerlake]}
    🕷️: {en: [spider], es: [araña], fr: [araignée], de: [Spinne]}
    🕸️: {en: [web, cobweb, spider web, spiderweb], es: [telaraña], fr: [toile d’araignée], de: [Spinnennetz]}
    🦂: {en: [scorpion], es: [escorpión, alacrán, escorpiones, alacranes], fr: [scorpion], de: [Skorpion]}
    🦟: {en: [mosquito], es: [mosquito, zancudo], fr: [moustique], de: [Mücke]}
    🪰: {en: [housefly], es: [mosca], fr: [mouche], de: [Fliege]}
    🪱: {en: [worm, earthworm], es: [gusano, lombriz], fr: [ver, ver de terre], de: [Wurm, Würmer, Regenwurm]}
    🦠: {en: [germ, virus], es: [microbio, virus], fr: [microbe, virus], de: [Virus]}

  plants:
    🌳: {en: [tree], es: [árbol], fr: [arbre], de: [Baum, Bäume]}
    🌲: {en: [pine, pine tree, fir, fir tree], es: [pino, abeto], fr: [sapin], de: [Tanne, Tannenbaum]}
    🌴: {en: [palm tree], es: [palmera], fr: [palmier], de: [Palme]}
    🌵: {en: [cactus, cacti], es: [cactus, cacto], fr: [cactus], de: [Kaktus, Kakteen]}
    🪴: {en: [plant], es: [planta], fr: [plante], de: [Pflanze]}
    🌱: {en: [seedling], es: [brote], de: [Keimling]}
    🍃: {en: [leaf], fr: [feuille d’arbre]}
    🍂: {en: [leaves, autumn], es: [otoño], fr: [automne], de: [Herbst, Laub]}
    🌼: {en: [flower], es: [flor], fr: [fleur], de: [Blume]}
    🌸: {en: [blossom], de: [Blüte]}
    🌹: {en: [rose], de: [Rose]}
    🌷: {en: [tulip], es: [tulipán, tulipanes], fr: [tulipe], de: [Tulpe]}
    🌻: {en: [sunflower], es: [girasol], fr: [tournesol], de: [Sonnenblume]}
    💐: {en: [bouquet], es: [ramo, ramo de flores], fr: [bouquet], de: [Blumenstrauß]}
    ☘️: {en: [clover, shamrock], es: [trébol], fr: [trèfle], de: [Klee, Kleeblatt]}
    🌾: {en: [wheat], es: [trigo, espiga], fr: [blé], de: [Weizen, Getreide]}
    🍄: {en: [toadstool], de: [Fliegenpilz]}
    🪵: {en: [log, wood], es: [tronco, madera, leña], fr: [bûche, bois], de: [Holz]}

  fruit:
    🍎: {en: [apple], es: [manzana], fr: [pomme], de: [Apfel, Äpfel]}
    🍐: {en: [pear], es: [pera], fr: [poire], de: [Birne]}
    🍊: {en: [orange, tangerine], es: [naranja, mandarina], fr: [orange, mandarine, clémentine], de: [Orange, Apfelsine, Mandarine]}
    🍋: {en: [lemon], es: [limón, limones], fr: [citron], de: [Zitrone]}
    🍋‍🟩: {en: [lime], fr: [citron vert], de: [Limette]}
    🍌: {en: [banana], es: [plátano, banana, banano], fr: [banane], de: [Banane]}
    🍇: {en: [grape], es: [uva], fr: [raisin], de: [Traube, Weintraube]}
    🍓: {en: [strawberry], es: [fresa, frutilla], fr: [fraise], de: [Erdbeere]}
    🫐: {en: [blueberry], es: [arándano], fr: [myrtille], de: [Blaubeere, Heidelbeere]}
    🍒: {en: [cherry], es: [cereza], fr: [cerise], de: [Kirsche]}
    🍑: {en: [peach], es: [melocotón, durazno, melocotones], fr: [pêche], de: [Pfirsich]}
    🍈: {en: [melon, cantaloupe], es: [melón, melones], fr: [melon], de: [Honigmelone]}
    🍉: {en: [watermelon], es: [sandía], fr: [pastèque], de: [Wassermelone, Melone]}
    🍍: {en: [pineapple], es: [piña, ananá], fr: [ananas], de: [Ananas]}
    🥭: {en: [mango], es: [mango], fr: [mangue], de: [Mango]}
    🥝: {en: [kiwi], es: [kiwi], fr: [kiwi], de: [Kiwi]}
    🥥: {en: [coconut], es: [coco], fr: [noix de coco], de: [Kokosnuss]}
    "\uE0C4": {en: [pomegranate], es: [granada], de: [Granatapfel]}  # pomegranate

  vegetables:
    🍅: {en: [tomato], es: [tomate, jitomate], fr: [tomate], de: [Tomate]}
    🥔: {en: [potato], es: [patata, papa], fr: [pomme de terre, pommes de terre, patate], de: [Kartoffel]}
    🍠: {en: [sweet potato, yam], es: [batata, camote, boniato], fr: [patate douce], de: [Süßkartoffel]}
    🥕: {en: [carrot], es: [zanahoria], fr: [carotte], de: [Karotte, Möhre]}
    🌽: {en: [corn, sweetcorn], es: [maíz, elote, choclo, mazorca], fr: [maïs], de: [Mais]}
    🥒: {en: [cucumber], es: [pepino], fr: [concombre], de: [Gurke]}
    🥬: {en: [lettuce], es: [lechuga], fr: [laitue], de: [Kopfsalat]}
    🥦: {en: [broccoli], es: [brócoli], fr: [brocoli], de: [Brokkoli]}
    🫑: {en: [bell pepper], es: [pimiento], fr: [poivron], de: [Paprika]}
    🌶️: {en: [chili, chilli, chili pepper], es: [ají, guindilla], fr: [piment], de: [Chili, Peperoni]}
    🍆: {en: [eggplant, aubergine], es: [berenjena], fr: [aubergine], de: [Aubergine]}
    🧅: {en: [onion], es: [cebolla], fr: [oignon], de: [Zwiebel]}
    🧄: {en: [garlic], es: [ajo], fr: [ail], de: [Knoblauch]}
    🫛: {en: [pea, pod], es: [guisante, chícharo, arveja], fr: [petit pois, petits pois], de: [Erbse]}
    🫘: {en: [bean], es: [frijol, alubia, poroto], fr: [haricot], de: [Bohne]}
    🫜: {en: [radish], es: [rábano], fr: [radis], de: [Radieschen]}
    🍄‍🟫: {en: [mushroom], es: [champiñón, seta, hongo, champiñones], fr: [champignon], de: [Pilz, Champignon]}
    🥑: {en: [avocado], es: [aguacate, palta], de: [Avocado]}
    🫒: {en: [olive], es: [aceituna, oliva], fr: [olive], de: [Olive]}
    🥜: {en: [peanut], es: [cacahuete, cacahuate, maní], fr: [cacahuète], de: [Erdnuss, Erdnüsse]}
    🌰: {en: [chestnut], es: [castaña], fr: [châtaigne], de: [Kastanie]}
    🎃: {en: [pumpkin, jack-o’-lantern, Halloween], es: [calabaza, Halloween], fr: [citrouille, Halloween], de: [Kürbis, Kürbisse, Halloween]}

  meals:
    🍞: {en: [bread, loaf, loaves], es: [pan], fr: [pain], de: [Brot]}
    🥖: {en: [baguette], es: [barra de pan], fr: [baguette], de: [Baguette]}
    🥐: {en: [croissant], es: [cruasán, croissant, cruasanes], fr: [croissant], de: [Croissant]}
    🥨: {en: [pretzel], es: [pretzel], fr: [bretzel], de: [Brezel]}
    🥯: {en: [bagel], es: [bagel], fr: [bagel], de: [Bagel]}
    🥞: {en: [pancake], es: [panqueque, tortita], fr: [pancake], de: [Pfannkuchen]}
    🧀: {en: [cheese], es: [queso], fr: [fromage], de: [Käse]}
    🧈: {en: [butter], es: [mantequilla], fr: [beurre], de: [Butter]}
    🥚: {en: [egg], es: [huevo], fr: [œuf, oeuf], de: [Ei]}
    🍳: {en: [fried egg, pan, frying pan], es: [huevo frito, sartén, sartenes], fr: [œuf au plat, poêle], de: [Spiegelei, Pfanne]}
    🥩: {en: [meat, steak, beef], es: [carne, bistec, filete], fr: [viande, steak], de: [Fleisch, Steak]}
    🍗: {en: [chicken leg], es: [pollo], fr: [poulet], de: [Hähnchen]}
    🥓: {en: [bacon], es: [tocino, beicon], fr: [bacon], de: [Speck]}
    🍔: {en: [hamburger, burger, cheeseburger], es: [hamburguesa], fr: [hamburger, burger], de: [Hamburger, Burger]}
    🍟: {en: [fries, French fries], es: [patatas fritas, papas fritas], fr: [frite], de: [Pommes, Pommes frites]}
    🍕: {en: [pizza], es: [pizza], fr: [pizza], de: [Pizza, Pizzen]}
    🌭: {en: [hot dog, hotdog], es: [perrito caliente, perro caliente], fr: [hot-dog], de: [Hotdog]}
    🥪: {en: [sandwich], es: [sándwich, emparedado], fr: [sandwich], de: [Sandwich]}
    🌮: {en: [taco], es: [taco], fr: [taco], de: [Taco]}
    🌯: {en: [burrito], fr: [burrito], de: [Burrito]}
    🫔: {en: [tamale], es: [tamal]}
    🥘: {en: [paella], es: [paella], fr: [paella], de: [Paella]}
    🍲: {en: [soup], es: [sopa], fr: [soupe], de: [Suppe]}
    🥗: {en: [salad], es: [ensalada], fr: [salade]}
    🍚: {en: [rice], es: [arroz], fr: [riz], de: [Reis]}
    🍝: {en: [pasta, spaghetti], es: [pasta, espagueti], fr: [pâtes, spaghetti], de: [Nudel, Spaghetti]}
    🍜: {en: [noodle], es: [fideo], fr: [nouille]}
    🧂: {en: [salt], es: [sal], fr: [sel], de: [Salz]}
    🍯: {en: [honey], es: [miel], fr: [miel], de: [Honig]}
    🫙‍🟥: {en: [jam], es: [mermelada], fr: [confiture], de: [Marmelade, Konfitüre]}

  sweet_things:
    🍦: {en: [ice cream, ice-cream, ice cream cone], es: [helado], fr: [crème glacée, cornet de glace], de: [Eis, Eiscreme]}
    🎂: {en: [cake, birthday cake, birthday], es: [pastel, tarta, cumpleaños], fr: [gâteau, anniversaire], de: [Torte, Geburtstag]}
    🍰: {en: [piece of cake, slice of cake], es: [trozo de tarta], fr: [part de gâteau], de: [Kuchen]}
    🧁: {en: [cupcake], es: [magdalena], fr: [cupcake], de: [Cupcake, Muffin]}
    🥧: {en: [pie], fr: [tarte]}
    🍪: {en: [cookie, biscuit], es: [galleta], fr: [biscuit, cookie], de: [Keks, Plätzchen]}
    🍩: {en: [doughnut, donut], es: [dona, dónut, rosquilla], fr: [donut, beignet], de: [Donut]}
    🍫: {en: [chocolate], es: [chocolate], fr: [chocolat], de: [Schokolade]}
    🍬: {en: [candy, sweets], es: [caramelo, dulces], fr: [bonbon], de: [Bonbon, Süßigkeit]}
    🍭: {en: [lollipop], es: [piruleta, chupetín, chupetines], fr: [sucette], de: [Lutscher, Lolli]}
    🍮: {en: [pudding], es: [flan], fr: [flan], de: [Pudding]}
    🍿: {en: [popcorn], es: [palomitas], fr: [pop-corn, popcorn], de: [Popcorn]}

  drinks_and_dishes:
    💧: {en: [water, drop, drip, raindrop], es: [agua, gota], fr: [eau, goutte], de: [Wasser, Tropfen]}
    🥛: {en: [milk, glass], es: [leche, vaso], fr: [lait, verre], de: [Milch, Glas, Gläser]}
    🧃: {en: [juice], es: [zumo, jugo], fr: [jus, jus de fruit, jus de fruits], de: [Saft, Säfte]}
    ☕: {en: [cup, coffee], es: [taza], fr: [tasse, café], de: [Tasse, Kaffee]}
    🍵: {en: [tea], es: [té], fr: [thé], de: [Tee]}
    🥤: {en: [soda], es: [bebida, refresco], fr: [boisson, soda], de: [Getränk]}
    🧊: {en: [ice, ice cube], es: [hielo, cubito de hielo], fr: [glaçon], de: [Eiswürfel]}
    🫖: {en: [teapot], es: [tetera], fr: [théière], de: [Teekanne]}
    "\uE153": {en: [jug], es: [jarra], fr: [pichet], de: [Krug, Kanne]}  # milk jug
    "\uE0CC": {en: [bottle, water bottle], es: [botella], fr: [bouteille], de: [Flasche]}  # plastic bottle
    🍼: {en: [baby bottle], es: [biberón, biberones], fr: [biberon], de: [Babyflasche]}
    🫙: {en: [jar], es: [frasco, tarro], fr: [bocal], de: [Einmachglas]}
    🥫: {en: [tin, tin can], es: [lata], fr: [boîte de conserve], de: [Dose]}
    🥣: {en: [bowl], es: [tazón, bol, cuenco, tazones], fr: [bol], de: [Schüssel]}
    🍽️: {en: [plate, dish], es: [plato], fr: [assiette], de: [Teller]}
    🍴: {en: [knife and fork, cutlery], es: [cubiertos], fr: [couverts], de: [Besteck]}
    🥄: {en: [spoon], es: [cuchara], fr: [cuillère, cuiller], de: [Löffel]}
    🔪: {en: [knife, knives], es: [cuchillo], fr: [couteau], de: [Messer]}
    🥢: {en: [chopstick], es: [palillos chinos], de: [Essstäbchen]}

  home:
    🏠: {en: [house, home], es: [casa, hogar], fr: [maison], de: [Haus, Häuser]}
    🚪: {en: [door], es: [puerta], fr: [porte], de: [Tür]}
    🪟: {en: [window], es: [ventana], fr: [fenêtre], de: [Fenster]}
    "\uE202": {en: [stairs, staircase], es: [escaleras], fr: [escalier], de: [Treppe]}  # stairway
    🧱: {en: [brick, wall], es: [ladrillo, muro, pared], fr: [brique, mur], de: [Mauer, Ziegel]}
    🛏️: {en: [bed], es: [cama], fr: [lit], de: [Bett]}
    🪑: {en: [chair], es: [silla], fr: [chaise], de: [Stuhl, Stühle]}
    "\uE200": {en: [table], es: [mesa], fr: [table], de: [Tisch]}  # cafeteria
    "\uE141": {en: [armchair], es: [sillón, sillones], fr: [fauteuil], de: [Sessel]}  # armchair
    🛋️: {en: [sofa, couch], es: [sofá], fr: [canapé], de: [Sofa, Couch]}
    🖼️: {en: [picture], es: [cuadro], de: [Bild]}
    🪞: {en: [mirror], es: [espejo], fr: [miroir], de: [Spiegel]}
    🕰️: {en: [clock], es: [reloj], fr: [horloge, pendule], de: [Uhr]}
    ⏰: {en: [alarm clock], es: [despertador], fr: [réveil], de: [Wecker]}
    ⌛: {en: [hourglass], es: [reloj de arena], fr: [sablier], de: [Sanduhr]}
    💡: {en: [light bulb, lightbulb], es: [bombilla, foco, luz], fr: [ampoule, lumière], de: [Glühbirne, Licht]}
    🕯️: {en: [candle], es: [vela], fr: [bougie], de: [Kerze]}
    🔦: {en: [flashlight, torch], es: [linterna], fr: [lampe de poche], de: [Taschenlampe]}
    🔑: {en: [key], es: [llave], fr: [clé, clef], de: [Schlüssel]}
    🔒: {en: [lock, padlock], es: [candado], fr: [cadenas], de: [Vorhängeschloss]}
    🔔: {en: [bell], es: [campana], fr: [cloche], de: [Glocke]}
    🛁: {en: [bath, bathtub, tub], es: [bañera, tina], fr: [baignoire, bain], de: [Badewanne, Wanne]}
    🚿: {en: [shower], es: [ducha], fr: [douche], de: [Dusche]}
    🚽: {en: [toilet], es: [inodoro, váter, retrete], fr: [toilettes], de: [Toilette, Klo]}
    🧻: {en: [toilet paper], es: [papel higiénico], fr: [papier toilette], de: [Toilettenpapier, Klopapier]}
    🧼: {en: [soap], es: [jabón, jabones], fr: [savon], de: [Seife]}
    🧽: {en: [sponge], es: [esponja], fr: [éponge], de: [Schwamm, Schwämme]}
    🪥: {en: [toothbrush], es: [cepillo de dientes], fr: [brosse à dents], de: [Zahnbürste]}
    🧹: {en: [broom], es: [escoba], fr: [balai], de: [Besen]}
    🪣: {en: [bucket, pail], es: [cubeta, balde], fr: [seau], de: [Eimer]}
    🧺: {en: [basket], es: [cesta, canasta, cesto], fr: [panier], de: [Korb, Körbe]}
    🗑️: {en: [bin, trash can, garbage can, wastebasket], es: [papelera], fr: [poubelle, corbeille], de: [Papierkorb, Mülleimer]}
    "\uE1CF": {en: [washing machine], es: [lavadora], fr: [machine à laver, lave-linge], de: [Waschmaschine]}  # washing machine
    🏺: {en: [vase], es: [jarrón, jarrones], fr: [vase], de: [Vase]}
    📦: {en: [box, parcel, package], es: [caja, paquete], fr: [boîte, carton, colis, paquet], de: [Karton, Paket, Kiste, Schachtel]}
    ✉️: {en: [envelope], fr: [enveloppe], de: [Brief, Briefumschlag, Umschlag]}
    📫: {en: [mailbox], es: [buzón, buzones], fr: [boîte aux lettres]}
    📮: {en: [postbox], de: [Briefkasten]}
    📰: {en: [newspaper], es: [periódico], fr: [journal], de: [Zeitung]}
    🏷️: {en: [tag, label], es: [etiqueta], fr: [étiquette], de: [Etikett]}
    🪙: {en: [coin], es: [moneda], fr: [pièce de monnaie], de: [Münze]}
    💰: {en: [money], es: [dinero], fr: [argent], de: [Geld]}
    🛒: {en: [shopping cart, shopping trolley], es: [carrito de compras, carro de la compra], fr: [caddie, chariot], de: [Einkaufswagen]}
    🧵: {en: [thread], es: [hilo], fr: [fil, bobine], de: [Faden, Garn]}
    🪡: {en: [needle], es: [aguja], fr: [aiguille], de: [Nadel]}
    🧶: {en: [yarn, wool], es: [lana, ovillo], fr: [laine, pelote], de: [Wolle]}
    🪢: {en: [knot], es: [nudo], fr: [nœud, noeud], de: [Knoten]}
    🧷: {en: [safety pin], es: [imperdible], fr: [épingle à nourrice], de: [Sicherheitsnadel]}

  machines:
    📺: {en: [television, TV], es: [televisión, televisor, tele, televisiones], fr: [télévision, télé], de: [Fernseher]}
    📻: {en: [radio], es: [radio], fr: [radio], de: [Radio]}
    ☎️: {en: [telephone, phone], es: [teléfono], fr: [téléphone], de: [Telefon]}
    📱: {en: [mobile phone, cell phone, smartphone], es: [móvil, celular], fr: [téléphone portable, smartphone], de: [Handy, Smartphone]}
    📷: {en: [camera], es: [cámara], fr: [appareil photo], de: [Kamera, Fotoapparat]}
    🎧: {en: [headphones], es: [auriculares, audífonos], fr: [écouteurs], de: [Kopfhörer]}
    🔋: {en: [battery], es: [pila], fr: [pile], de: [Batterie]}
    🔌: {en: [plug], es: [enchufe], de: [Stecker]}
    "\uE144": {en: [socket], fr: [prise], de: [Steckdose]}  # outlet
    🤖: {en: [robot], es: [robot], fr: [robot], de: [Roboter]}

  computers:
    💻: {en: [laptop], es: [portátil], fr: [ordinateur portable], de: [Laptop]}
    🖥️: {en: [computer, screen], es: [ordenador, computadora, computador, pantalla], fr: [ordinateur, écran], de: [Computer, Bildschirm]}
    "\uE1CC": {en: [tablet], es: [tableta], fr: [tablette], de: [Tablet]}  # tablet
    ⌨️: {en: [keyboard], es: [teclado], fr: [clavier], de: [Tastatur]}
    🖨️: {en: [printer], es: [impresora], fr: [imprimante], de: [Drucker]}
    🖱️: {en: [computer mouse], es: [ratón de ordenador], fr: [souris d’ordinateur], de: [Computermaus]}

  tools:
    🔨: {en: [hammer], es: [martillo], fr: [marteau], de: [Hammer]}
    🪚: {en: [handsaw], es: [serrucho], fr: [scie], de: [Säge]}
    "\uE347": {en: [axe, ax], es: [hacha], fr: [hache], de: [Axt, Beil]}  # axe
    🪛: {en: [screwdriver], es: [destornillador, desarmador], fr: [tournevis], de: [Schraubenzieher, Schraubendreher]}
    🔧: {en: [wrench, spanner], es: [llave inglesa], de: [Schraubenschlüssel]}
    🔩: {en: [bolt], es: [tornillo], fr: [boulon], de: [Schraube]}
    🛠️: {en: [tool], es: [herramienta], fr: [outil], de: [Werkzeug]}
    🧰: {en: [toolbox], es: [caja de herramientas], fr: [boîte à outils], de: [Werkzeugkasten]}
    🪏: {en: [shovel], es: [pala], fr: [pelle], de: [Schaufel]}
    "\uE345": {en: [spade], fr: [bêche], de: [Spaten]}  # spade
    "\uE344": {en: [wheelbarrow], es: [carretilla], fr: [brouette], de: [Schubkarre]}  # wheelbarrow
    "\uE343": {en: [lawn mower, lawnmower], es: [cortacésped], fr: [tondeuse], de: [Rasenmäher]}  # lawn mower
    🪜: {en: [ladder], es: [escalera de mano], fr: [échelle], de: [Leiter]}
    ⛓️: {en: [chain], es: [cadena], fr: [chaîne]}
    🪝: {en: [hook], es: [anzuelo, gancho], fr: [crochet, hameçon], de: [Haken]}
    ⚙️: {en: [cog, gear], es: [engranaje], fr: [engrenage], de: [Zahnrad]}
    🧲: {en: [magnet], es: [imán, imanes], fr: [aimant], de: [Magnet]}
    ⚖️: {en: [scales], es: [balanza], fr: [balance], de: [Waage]}
    🧯: {en: [fire extinguisher], es: [extintor], fr: [extincteur], de: [Feuerlöscher]}

  school:
    🏫: {en: [school], es: [escuela, colegio], fr: [école], de: [Schule]}
    🎒: {en: [backpack, schoolbag, school bag, rucksack], es: [mochila], fr: [sac à dos, cartable], de: [Rucksack, Schultasche, Schulranzen, Ranzen]}
    📚: {en: [books], es: [libros], fr: [livres], de: [Bücher]}
    📒: {en: [notebook, exercise book], es: [cuaderno, libreta], fr: [cahier, carnet], de: [Heft, Notizbuch]}
    🗒️: {en: [notepad, pad], es: [bloc], fr: [bloc-notes], de: [Notizblock]}
    📄: {en: [paper, page], es: [papel, hoja de papel, página], fr: [papier, feuille de papier, page], de: [Papier]}
    📁: {en: [folder], es: [carpeta], fr: [dossier], de: [Mappe]}
    ✏️: {en: [pencil], es: [lápiz], fr: [crayon, crayon à papier], de: [Bleistift, Stift]}
    🖊️: {en: [pen], es: [bolígrafo, boli], fr: [stylo], de: [Kugelschreiber, Kuli]}
    🖋️: {en: [fountain pen], es: [pluma estilográfica], fr: [stylo plume, stylo-plume], de: [Füller]}
    🖍️: {en: [crayon], es: [crayón, crayola, crayones], fr: [crayon de cire, craie grasse], de: [Wachsmalstift]}
    🖌️: {en: [paintbrush, brush], es: [pincel], fr: [pinceau], de: [Pinsel]}
    📏: {en: [ruler], es: [regla], fr: [règle], de: [Lineal]}
    📐: {en: [set square], es: [escuadra], fr: [équerre], de: [Geodreieck]}
    ✂️: {en: [scissors], es: [tijera], fr: [ciseaux], de: [Schere]}
    📎: {en: [paper clip, paperclip, clip], es: [clip], de: [Büroklammer]}
    📌: {en: [pin, pushpin, tack, thumbtack, drawing pin], es: [chincheta, tachuela], fr: [punaise], de: [Pinnnadel]}
    📋: {en: [clipboard], es: [portapapeles], de: [Klemmbrett]}
    📅: {en: [calendar], es: [calendario], fr: [calendrier], de: [Kalender]}
    🧮: {en: [abacus], es: [ábaco], fr: [boulier], de: [Abakus, Rechenrahmen]}
    🗺️: {en: [map], es: [mapa], fr: [carte du monde], de: [Landkarte, Weltkarte]}
    🧭: {en: [compass], es: [brújula], fr: [boussole], de: [Kompass]}
    🔍: {en: [magnifying glass], es: [lupa], fr: [loupe], de: [Lupe]}
    🔬: {en: [microscope], es: [microscopio], fr: [microscope], de: [Mikroskop]}
    🔭: {en: [telescope], es: [telescopio], fr: [télescope], de: [Teleskop, Fernrohr]}
    🌡️: {en: [thermometer], es: [termómetro], fr: [thermomètre], de: [Thermometer]}
    ⏱️: {en: [stopwatch], es: [cronómetro], fr: [chronomètre], de: [Stoppuhr]}

  clothes:
    👕: {en: [T-shirt, tshirt, tee shirt], es: [camiseta, playera, remera], fr: [tee-shirt, T-shirt], de: [T-Shirt]}
    👔: {en: [shirt], es: [camisa], fr: [chemise], de: [Hemd]}
    👚: {en: [blouse], es: [blusa], fr: [chemisier], de: [Bluse]}
    👖: {en: [trousers, pants, jeans], es: [pantalón, vaqueros, jeans, pantalones], fr: [pantalon, jean], de: [Hose, Jeans]}
    🩳: {en: [shorts], es: [pantalón corto, pantalones cortos], fr: [short], de: [kurze Hose, Shorts]}
    👗: {en: [dress], es: [vestido], fr: [robe], de: [Kleid]}
    🧥: {en: [coat], es: [abrigo], fr: [manteau], de: [Mantel, Mäntel]}
    🩱: {en: [swimsuit, swimming costume, bathing suit], es: [bañador, traje de baño], fr: [maillot de bain], de: [Badeanzug]}
    🩲: {en: [underpants, underwear], es: [calzoncillo], fr: [slip, culotte], de: [Unterhose]}
    👘: {en: [kimono], es: [kimono, quimono], fr: [kimono], de: [Kimono]}
    🧣: {en: [scarf, scarves], es: [bufanda], fr: [écharpe], de: [Schal]}
    "\uE342": {en: [glove], es: [guante], fr: [gant], de: [Handschuh]}  # gardening gloves
    🧤: {en: [mitten], es: [manopla], fr: [moufle, mitaine], de: [Fäustling]}
    🧦: {en: [sock], es: [calcetín, calcetines], fr: [chaussette], de: [Socke, Strumpf, Strümpfe]}
    👞: {en: [shoe], es: [zapato], fr: [chaussure, soulier], de: [Schuh]}
    👟: {en: [sneaker, trainers], es: [zapatilla, zapatillas de deporte], fr: [baskets], de: [Turnschuh]}
    👢: {en: [boot], es: [bota], fr: [botte], de: [Stiefel]}
    👡: {en: [sandal], es: [sandalia], fr: [sandale], de: [Sandale]}
    🩴: {en: [flip-flop, flip flop], es: [chancla], fr: [tong], de: [Flipflop]}
    👒: {en: [hat, sun hat], es: [sombrero], fr: [chapeau], de: [Hut, Hüte]}
    🎩: {en: [top hat], es: [sombrero de copa], fr: [haut-de-forme]}
    🧢: {en: [cap], es: [gorra], fr: [casquette], de: [Kappe]}
    "\uE14A": {en: [helmet], es: [casco], fr: [casque], de: [Helm]}  # motorbike helmet
    👑: {en: [crown], es: [corona], fr: [couronne], de: [Krone]}
    👓: {en: [glasses, eyeglasses], es: [gafas, lentes, anteojos], fr: [lunettes], de: [Brille]}
    🕶️: {en: [sunglasses], es: [gafas de sol, lentes de sol], fr: [lunettes de soleil], de: [Sonnenbrille]}
    ⌚: {en: [watch, wristwatch], es: [reloj de pulsera], fr: [montre], de: [Armbanduhr]}
    💍: {en: [ring], es: [anillo], fr: [bague], de: [Ring]}
    💎: {en: [gem, jewel], es: [diamante, gema], fr: [diamant], de: [Diamant, Edelstein]}
    🎀: {en: [ribbon], es: [lazo, moño], fr: [ruban], de: [Schleife]}
    🛍️: {en: [bag], es: [bolsa], fr: [sac], de: [Tüte]}
    👜: {en: [handbag], es: [bolso], fr: [sac à main], de: [Tasche, Handtasche]}
    👛: {en: [purse], es: [monedero], fr: [porte-monnaie], de: [Geldbeutel, Geldbörse]}
    🧳: {en: [suitcase, luggage], es: [maleta], fr: [valise], de: [Koffer]}
    💼: {en: [briefcase], es: [maletín, maletines], fr: [mallette], de: [Aktentasche]}
    ☂️: {en: [umbrella], es: [paraguas], fr: [parapluie], de: [Regenschirm, Schirm]}
    🪭: {en: [fan], es: [abanico], fr: [éventail]}
    💄: {en: [lipstick], es: [pintalabios], fr: [rouge à lèvres], de: [Lippenstift]}

  body:
    👁️: {en: [eye], es: [ojo], fr: [œil, oeil], de: [Auge]}
    👀: {en: [eyes, look, looking, see, seeing], es: [ojos, mirar, ver], fr: [yeux, regarder, voir], de: [Augen, sehen, schauen]}
    👂: {en: [ear, hear, hearing, listen, listening], es: [oreja, oído, oír, escuchar], fr: [oreille, écouter, entendre], de: [Ohr, hören]}
    👃: {en: [nose], es: [nariz], fr: [nez], de: [Nase]}
    👄: {en: [mouth, lip], es: [boca, labio], fr: [bouche, lèvre], de: [Mund, Lippe]}
    👅: {en: [tongue], es: [lengua], fr: [langue], de: [Zunge]}
    🦷: {en: [tooth, teeth], es: [diente, muela], fr: [dent], de: [Zahn, Zähne]}
    🖐️: {en: [hand], es: [mano], fr: [main], de: [Hand, Hände]}
    ☝️: {en: [finger], es: [dedo], fr: [doigt], de: [Finger]}
    👍: {en: [thumb], es: [pulgar], fr: [pouce], de: [Daumen]}
    ✊: {en: [fist], es: [puño], fr: [poing], de: [Faust]}
    💪: {en: [arm, muscle, strong], es: [brazo, músculo, fuerte], fr: [bras, muscle, fort], de: [Arm, Muskel, stark]}
    🦵: {en: [leg], es: [pierna], fr: [jambe], de: [Bein]}
    🦶: {en: [foot, feet], es: [pie], fr: [pied], de: [Fuß, Füße]}
    👣: {en: [footprint], es: [pisada], fr: [trace de pas], de: [Fußabdruck, Fußspur]}
    🧍: {en: [body, stand, standing], es: [cuerpo], fr: [corps, debout], de: [Körper, stehen]}
    🧔: {en: [beard], es: [barba], fr: [barbe], de: [Bart]}
    🦴: {en: [bone], es: [hueso], fr: [os], de: [Knochen]}
    💀: {en: [skull], es: [calavera, cráneo], fr: [crâne], de: [Schädel, Totenkopf]}
    🧠: {en: [brain], es: [cerebro], fr: [cerveau], de: [Gehirn]}
    🫁: {en: [lung], es: [pulmón, pulmones], fr: [poumon], de: [Lunge]}
    ❤️: {en: [heart, love], es: [corazón, amor, corazones], fr: [cœur, coeur, amour], de: [Herz, Liebe]}
    "\uE31D": {en: [headache], es: [dolor de cabeza], fr: [mal de tête], de: [Kopfschmerzen]}  # headache
    "\uE31E": {en: [earache], es: [dolor de oído], fr: [mal d’oreille], de: [Ohrenschmerzen]}  # earache
    "\uE306": {en: [plaster, band-aid, bandage], es: [tirita, curita], fr: [pansement], de: [Pflaster]}  # plaster
    💊: {en: [pill], es: [pastilla, píldora], fr: [pilule, gélule], de: [Pille, Tablette]}
    "\uE307": {en: [medicine], es: [medicina, medicamento], fr: [médicament], de: [Medizin, Medikament]}  # medication
    💉: {en: [syringe], es: [jeringa, jeringuilla], fr: [seringue], de: [Spritze]}
    🩺: {en: [stethoscope], es: [estetoscopio], fr: [stéthoscope], de: [Stethoskop]}
    🩻: {en: [x-ray], es: [radiografía, rayos X], fr: [radiographie], de: [Röntgenbild]}
    "\uE326": {en: [crutch], es: [muleta], fr: [béquille], de: [Krücke]}  # crutches
    "\uE327": {en: [wheelchair], es: [silla de ruedas], fr: [fauteuil roulant], de: [Rollstuhl]}  # wheel chair

  people:
    👶: {en: [baby], es: [bebé], fr: [bébé], de: [Baby]}
    🧒: {en: [child, children, kid], fr: [enfant], de: [Kind]}
    👦: {en: [boy, brother], es: [niño, chico, hermano], fr: [garçon, frère], de: [Junge, Bruder, Brüder]}
    👧: {en: [girl, sister], es: [niña, chica, hermana], fr: [fille, sœur, soeur], de: [Mädchen, Schwester]}
    👨: {en: [man, men, father, dad, daddy], es: [hombre, padre, papá], fr: [homme, père, papa], de: [Mann, Männer, Vater, Väter, Papa]}
    👩: {en: [woman, women, mother, mom, mum, mommy], es: [mujer, madre, mamá], fr: [femme, mère, maman], de: [Frau, Mutter, Mütter, Mama]}
    👴: {en: [grandfather, grandpa, grandad, granddad], es: [abuelo], fr: [grand-père, papi, papy], de: [Opa, Großvater]}
    👵: {en: [grandmother, grandma, granny], es: [abuela], fr: [grand-mère, mamie], de: [Oma, Großmutter]}
    👨‍👩‍👧‍👦: {en: [family], es: [familia], fr: [famille], de: [Familie]}
    👰: {en: [bride], fr: [mariée], de: [Braut]}

  jobs:
    🧑‍🏫: {en: [teacher], es: [maestro, maestra, profesor, profesora], fr: [professeur, maître, maîtresse, enseignant, enseignante], de: [Lehrer, Lehrerin]}
    🧑‍⚕️: {en: [doctor], es: [médico, médica, doctor, doctora], fr: [médecin, docteur], de: [Arzt, Ärzte, Ärztin, Doktor]}
    "\uE302": {en: [nurse], es: [enfermera], fr: [infirmière], de: [Krankenschwester, Krankenpflegerin]}  # female nurse
    "\uE303": {es: [enfermero], fr: [infirmier], de: [Krankenpfleger]}  # male nurse
    🧑‍🌾: {en: [farmer], es: [granjero, granjera, agricultor, agricultora], fr: [fermier, fermière, agriculteur, agricultrice], de: [Bauer, Bäuerin, Landwirt]}
    "\uE341": {en: [gardener], es: [jardinera], de: [Gärtnerin]}  # gardener woman
    "\uE340": {es: [jardinero], fr: [jardinier], de: [Gärtner]}  # gardener man
    🧑‍🍳: {en: [chef, cook, cooking], es: [cocinero, cocinera, cocinar], fr: [cuisinier, cuisiner], de: [Koch, Köche, Köchin, kochen]}
    🧑‍🔧: {en: [mechanic], es: [mecánico, mecánica], fr: [mécanicien, mécanicienne], de: [Mechaniker, Mechanikerin]}
    👷: {en: [builder, construction worker], es: [albañil, obrero], fr: [ouvrier, maçon], de: [Bauarbeiter, Bauarbeiterin]}
    🧑‍🔬: {en: [scientist], es: [científico, científica], fr: [scientifique], de: [Wissenschaftler, Wissenschaftlerin, Forscher, Forscherin]}
    🧑‍🎤: {en: [singer], es: [cantante], fr: [chanteur, chanteuse], de: [Sänger, Sängerin]}
    🧑‍🎨: {en: [artist, painter], es: [artista, pintor, pintora], fr: [artiste, peintre], de: [Künstler, Künstlerin, Maler, Malerin]}
    🧑‍✈️: {en: [pilot], es: [piloto], fr: [pilote], de: [Pilot, Pilotin]}
    🧑‍🚀: {en: [astronaut], es: [astronauta], fr: [astronaute], de: [Astronaut, Astronautin]}
    🧑‍🚒: {en: [firefighter, fireman], es: [bombero, bombera], fr: [pompier], de: [Feuerwehrmann, Feuerwehrfrau]}
    👮: {en: [police officer, policeman, police, cop], es: [policía], fr: [policier, policière, police], de: [Polizist, Polizistin, Polizei]}
    🧑‍⚖️: {en: [judge], es: [juez, jueza], fr: [juge], de: [Richter, Richterin]}
    🕵️: {en: [detective], es: [detective], fr: [détective], de: [Detektiv, Detektivin]}
    🤡: {en: [clown], es: [payaso], fr: [clown], de: [Clown]}
    🤠: {en: [cowboy], es: [vaquero], fr: [cow-boy, cowboy], de: [Cowboy]}

  stories_and_festivals:
    🤴: {en: [prince, king], es: [príncipe, rey], fr: [prince, roi], de: [Prinz, König]}
    👸: {en: [princess, queen], es: [princesa, reina], fr: [princesse, reine], de: [Prinzessin, Königin]}
    🧙: {en: [wizard], es: [mago], fr: [magicien, sorcier], de: [Zauberer]}
    🧚: {en: [fairy], es: [hada], fr: [fée], de: [Fee]}
    🧜‍♀️: {en: [mermaid], es: [sirena], fr: [sirène], de: [Meerjungfrau, Nixe]}
    🧝: {en: [elf, elves], es: [elfo], fr: [elfe], de: [Elfe]}
    🧞: {en: [genie], es: [genio], fr: [génie], de: [Flaschengeist]}
    🧌: {en: [troll, ogre], es: [trol, ogro], fr: [troll, ogre], de: [Troll]}
    🧛: {en: [vampire], es: [vampiro], fr: [vampire], de: [Vampir]}
    🦸: {en: [superhero], es: [superhéroe], fr: [super-héros], de: [Superheld]}
    🥷: {en: [ninja], es: [ninja], fr: [ninja], de: [Ninja]}
    👼: {en: [angel], es: [ángel], fr: [ange], de: [Engel]}
    👻: {en: [ghost], es: [fantasma], fr: [fantôme], de: [Gespenst, Geist]}
    👽: {en: [alien], es: [extraterrestre], fr: [extraterrestre], de: [Außerirdischer, Alien]}
    👹: {en: [monster], es: [monstruo], fr: [monstre], de: [Monster]}
    🐉: {en: [dragon], es: [dragón, dragones], fr: [dragon], de: [Drache]}
    🦄: {en: [unicorn], es: [unicornio], fr: [licorne], de: [Einhorn, Einhörner]}
    🪄: {en: [wand, magic wand], es: [varita, varita mágica], fr: [baguette magique], de: [Zauberstab]}
    🪎: {en: [treasure, treasure chest], es: [tesoro, cofre], fr: [trésor, coffre], de: [Schatz, Schatztruhe]}
    ⚔️: {en: [sword], es: [espada], fr: [épée], de: [Schwert]}
    🛡️: {en: [shield], es: [escudo], fr: [bouclier]}
    🏹: {en: [bow and arrow], es: [arco y flecha], fr: [arc], de: [Pfeil und Bogen]}
    🎅: {en: [Santa, Santa Claus, Father Christmas], es: [Papá Noel, Santa Claus], fr: [père Noël], de: [Weihnachtsmann]}
    🎄: {en: [Christmas tree, Christmas], es: [árbol de Navidad, Navidad], fr: [sapin de Noël, Noël], de: [Weihnachtsbaum, Weihnachten]}
    🎁: {en: [present, gift], es: [regalo], fr: [cadeau], de: [Geschenk]}
    🎈: {en: [balloon], es: [globo], fr: [ballon de baudruche], de: [Luftballon, Ballon]}
    🥳: {en: [party], es: [fiesta], fr: [fête], de: [Party]}
    🎆: {en: [firework], es: [fuegos artificiales], fr: [feu d’artifice], de: [Feuerwerk]}
    🪅: {en: [piñata, pinata], es: [piñata], fr: [piñata], de: [Piñata]}
    🎭: {en: [mask], es: [máscara], fr: [masque], de: [Maske]}
    🎟️: {en: [ticket], es: [boleto], fr: [ticket], de: [Eintrittskarte, Ticket]}

  toys_and_sport:
    🧸: {en: [teddy, teddy bear, toy], es: [osito, oso de peluche, peluche, juguete], fr: [nounours, ours en peluche, peluche, jouet], de: [Teddy, Teddybär, Kuscheltier, Spielzeug]}
    🪁: {en: [kite], es: [cometa, papalote, barrilete], fr: [cerf-volant], de: [Drachen]}
    🪀: {en: [yo-yo, yoyo], es: [yoyó, yoyo, yo-yo], fr: [yoyo, yo-yo], de: [Jo-Jo, Jojo]}
    🧩: {en: [puzzle, jigsaw], es: [rompecabezas, puzle, puzzle], fr: [puzzle], de: [Puzzle]}
    🎲: {en: [dice], es: [dado], fr: [dé], de: [Würfel]}
    ♟️: {en: [chess], es: [ajedrez], fr: [échecs, pion], de: [Schach]}
    🎮: {en: [video game], es: [videojuego], fr: [jeu vidéo, jeux vidéo], de: [Videospiel]}
    🫧: {en: [bubble], es: [burbuja, pompa], fr: [bulle], de: [Seifenblase]}
    🛝: {en: [slide], es: [tobogán, resbaladilla, toboganes], fr: [toboggan], de: [Rutsche]}
    🎠: {en: [carousel, merry-go-round], es: [carrusel, tiovivo], fr: [manège, carrousel], de: [Karussell]}
    🎡: {en: [Ferris wheel, big wheel], es: [noria], fr: [grande roue], de: [Riesenrad]}
    🎢: {en: [roller coaster], es: [montaña rusa], fr: [montagnes russes], de: [Achterbahn]}
    🪃: {en: [boomerang], es: [bumerán, bumeranes], fr: [boomerang], de: [Bumerang]}
    🥏: {en: [frisbee], es: [frisbi], fr: [frisbee], de: [Frisbee]}
    ⚽: {en: [soccer, soccer ball, football, ball], es: [pelota, balón, fútbol, futbol, balones], fr: [ballon, football, foot], de: [Ball, Bälle, Fußball]}
    🏏: {en: [cricket bat], es: [bate de críquet], fr: [batte de cricket], de: [Kricketschläger]}
    🏀: {en: [basketball], es: [baloncesto, básquetbol], fr: [basket, basket-ball, basketball], de: [Basketball]}
    ⚾: {en: [baseball], es: [béisbol], fr: [baseball], de: [Baseball]}
    🏐: {en: [volleyball], es: [voleibol], fr: [volley, volley-ball], de: [Volleyball]}
    🏈: {en: [American football], es: [fútbol americano], fr: [football américain], de: [American Football]}
    🏉: {en: [rugby], es: [rugby], fr: [rugby], de: [Rugby]}
    🎾: {en: [tennis, tennis ball], es: [pelota de tenis], fr: [tennis, balle], de: [Tennis]}
    🏓: {en: [table tennis, ping-pong, ping pong], es: [ping-pong, tenis de mesa], fr: [ping-pong, tennis de table], de: [Tischtennis]}
    🏸: {en: [badminton], es: [bádminton], fr: [badminton], de: [Badminton, Federball]}
    🏒: {en: [hockey, ice hockey], es: [hockey], fr: [hockey], de: [Eishockey, Hockey]}
    🏌️: {en: [golf], es: [golf], fr: [golf], de: [Golf]}
    🎳: {en: [bowling], es: [bolos, boliche], fr: [bowling, quille], de: [Bowling, kegeln]}
    🥊: {en: [boxing], es: [boxeo], fr: [boxe], de: [boxen]}
    🥋: {en: [judo, karate], es: [judo, yudo, kárate, karate], fr: [judo, karaté], de: [Judo, Karate]}
    🤺: {en: [fencing], es: [esgrima], fr: [escrime], de: [fechten]}
    🥅: {en: [goal], es: [portería], fr: [but], de: [Tor]}
    🎯: {en: [target], es: [diana], fr: [cible], de: [Zielscheibe]}
    🛹: {en: [skateboard, skateboarding], es: [monopatín, patineta, monopatines], fr: [skateboard, skate, planche à roulettes], de: [Skateboard]}
    🛼: {en: [roller skate], es: [patín, patines], fr: [roller, patin à roulettes], de: [Rollschuh]}
    ⛸️: {en: [skate, skating, ice skate, ice skating], es: [patinar, patinaje], fr: [patin, patin à glace, patiner, patinage], de: [Schlittschuh, eislaufen]}
    🛷: {en: [sled, sledge], es: [trineo], fr: [luge], de: [Schlitten]}
    🏆: {en: [trophy], es: [trofeo], fr: [trophée], de: [Pokal]}
    🏅: {en: [medal], es: [medalla], fr: [médaille], de: [Medaille]}
    🚩: {en: [flag], es: [bandera], fr: [drapeau], de: [Fahne, Flagge]}

  music:
    🎵: {en: [music, song], es: [música, canción, canciones], fr: [musique, chanson], de: [Musik, Lied]}
    🥁: {en: [drum], es: [tambor], fr: [tambour], de: [Trommel]}
    🎸: {en: [guitar], es: [guitarra], fr: [guitare], de: [Gitarre]}
    🎹: {en: [piano], es: [piano], fr: [piano], de: [Klavier]}
    🎻: {en: [violin, fiddle], es: [violín, violines], fr: [violon], de: [Geige, Violine]}
    🎺: {en: [trumpet], es: [trompeta], fr: [trompette], de: [Trompete]}
    🎷: {en: [saxophone], es: [saxofón, saxofones], fr: [saxophone], de: [Saxofon, Saxophon]}
    🪊: {en: [trombone], es: [trombón, trombones], de: [Posaune]}
    🪈: {en: [recorder], es: [flauta], fr: [flûte], de: [Flöte, Blockflöte]}
    🪉: {en: [harp], es: [arpa], fr: [harpe], de: [Harfe]}
    🪗: {en: [accordion], es: [acordeón, acordeones], fr: [accordéon], de: [Akkordeon]}
    🪕: {en: [banjo], es: [banjo], fr: [banjo], de: [Banjo]}
    🪇: {en: [maraca], es: [maraca], fr: [maracas], de: [Rassel]}

  transport:
    🚗: {en: [car], es: [coche, carro, auto, automóvil], fr: [voiture, auto], de: [Auto]}
    🚌: {en: [bus], es: [autobús, bus, autobuses], fr: [bus, autobus, autocar], de: [Bus, Busse]}
    🚍: {en: [school bus], es: [autobús escolar], fr: [bus scolaire], de: [Schulbus]}
    🚕: {en: [taxi, cab], es: [taxi], fr: [taxi], de: [Taxi]}
    🚚: {en: [van], es: [furgoneta], fr: [camionnette], de: [Lieferwagen]}
    🛻: {en: [pickup truck], es: [camioneta], fr: [pick-up], de: [Pick-up]}
    🚛: {en: [truck, lorry], es: [camión, camiones], fr: [camion], de: [Lastwagen, Lkw, Laster]}
    🚙: {en: [jeep], es: [todoterreno], fr: [jeep], de: [Jeep]}
    🏎️: {en: [race car, racing car], es: [coche de carreras], fr: [voiture de course], de: [Rennwagen, Rennauto]}
    🚑: {en: [ambulance], es: [ambulancia], fr: [ambulance], de: [Krankenwagen]}
    🚒: {en: [fire engine, fire truck], es: [camión de bomberos], fr: [camion de pompiers, camion de pompier], de: [Feuerwehrauto, Feuerwehr]}
    🚓: {en: [police car], es: [coche de policía, patrulla], fr: [voiture de police], de: [Polizeiauto]}
    🚜: {en: [tractor], es: [tractor], fr: [tracteur], de: [Traktor, Trecker]}
    🏗️: {es: [grúa], fr: [grue], de: [Kran]}
    🚲: {en: [bike, bicycle], es: [bicicleta, bici], fr: [vélo, bicyclette], de: [Fahrrad, Fahrräder]}
    🏍️: {en: [motorbike, motorcycle], es: [moto, motocicleta], fr: [moto], de: [Motorrad, Motorräder]}
    🛵: {en: [moped], es: [ciclomotor], fr: [scooter], de: [Motorroller, Moped]}
    🛴: {en: [scooter], es: [patinete], fr: [trottinette], de: [Roller]}
    🚂: {en: [train], es: [tren, locomotora], fr: [train, locomotive], de: [Zug, Züge, Lokomotive, Lok, Eisenbahn]}
    🚋: {en: [tram], es: [tranvía], fr: [tramway, tram], de: [Straßenbahn]}
    🚇: {en: [subway], es: [metro], fr: [métro], de: [U-Bahn]}
    🚠: {en: [cable car], es: [teleférico], fr: [téléphérique], de: [Seilbahn]}
    ✈️: {en: [plane, airplane, aeroplane, jet], es: [avión, aviones], fr: [avion], de: [Flugzeug]}
    🚁: {en: [helicopter], es: [helicóptero], fr: [hélicoptère], de: [Hubschrauber]}
    🪂: {en: [parachute], es: [paracaídas], fr: [parachute], de: [Fallschirm]}
    🚀: {en: [rocket, spaceship], es: [cohete], fr: [fusée], de: [Rakete]}
    🛸: {en: [UFO, flying saucer], es: [ovni], fr: [soucoupe volante, ovni], de: [Ufo]}
    🛰️: {en: [satellite], es: [satélite], fr: [satellite], de: [Satellit]}
    ⛵: {en: [boat, sailboat, sail, sailing, yacht], es: [velero, bote], fr: [bateau, voilier], de: [Boot, Segelboot, segeln]}
    🛳️: {en: [ship], es: [barco, buque], fr: [navire, paquebot], de: [Schiff]}
    ⛴️: {en: [ferry], es: [ferri], fr: [ferry], de: [Fähre]}
    🚤: {en: [speedboat], es: [lancha], fr: [bateau à moteur], de: [Motorboot]}
    🛶: {en: [canoe], es: [canoa], fr: [canoë], de: [Kanu]}
    ⚓: {en: [anchor], es: [ancla], fr: [ancre], de: [Anker]}
    🛞: {en: [wheel], es: [rueda], fr: [roue], de: [Rad, Räder]}
    🛣️: {en: [road, highway, motorway], es: [carretera, autopista], fr: [route, autoroute], de: [Straße, Autobahn]}
    🛤️: {en: [track, railway, railroad], es: [vía del tren], fr: [rail], de: [Gleis, Schiene]}
    🚦: {en: [traffic light], es: [semáforo], fr: [feu tricolore], de: [Ampel]}
    🛑: {en: [stop, stop sign], fr: [stop], de: [Stopp, Stoppschild]}
    🪧: {en: [sign], es: [cartel, letrero], fr: [panneau, pancarte], de: [Schild]}

  places:
    🏙️: {en: [city], es: [ciudad], fr: [ville], de: [Stadt, Städte]}
    "\uE203": {en: [village, town], es: [pueblo], fr: [village], de: [Dorf, Dörfer]}  # town
    🏢: {en: [building], es: [edificio], fr: [immeuble, bâtiment], de: [Gebäude]}
    🛖: {en: [hut], es: [choza, cabaña], fr: [hutte, cabane], de: [Hütte]}
    🏰: {en: [castle], es: [castillo], fr: [château], de: [Burg]}
    ⛪: {en: [church], es: [iglesia], fr: [église], de: [Kirche]}
    🕌: {en: [mosque], es: [mezquita], fr: [mosquée], de: [Moschee]}
    🕍: {en: [synagogue], es: [sinagoga], fr: [synagogue], de: [Synagoge]}
    🏥: {en: [hospital], es: [hospital], fr: [hôpital], de: [Krankenhaus]}
    🏦: {en: [bank], fr: [banque]}
    🏨: {en: [hotel], es: [hotel], fr: [hôtel], de: [Hotel]}
    🏪: {en: [shop, store, supermarket], es: [tienda, supermercado], fr: [magasin, supermarché], de: [Laden, Supermarkt, Geschäft]}
    🏛️: {en: [museum], es: [museo], fr: [musée], de: [Museum]}
    🏭: {en: [factory], es: [fábrica], fr: [usine], de: [Fabrik]}
    🏟️: {en: [stadium], es: [estadio], fr: [stade], de: [Stadion]}
    🚉: {en: [station, train station], es: [estación de tren], fr: [gare], de: [Bahnhof]}
    🛗: {en: [elevator], es: [ascensor, elevador], fr: [ascenseur], de: [Aufzug, Fahrstuhl]}
    🎪: {en: [circus], es: [circo], fr: [cirque], de: [Zirkus]}
    ⛲: {en: [fountain], es: [fuente], fr: [fontaine], de: [Brunnen, Springbrunnen]}
    🌉: {en: [bridge], es: [puente], fr: [pont], de: [Brücke]}
    "\uE205": {en: [Eiffel Tower], es: [torre Eiffel], fr: [tour Eiffel], de: [Eiffelturm]}  # eiffel tower
    "\uE20F": {en: [pyramid], es: [pirámide], fr: [pyramide], de: [Pyramide]}  # great pyramid of giza
    ⛺: {en: [tent], es: [tienda de campaña, carpa], fr: [tente], de: [Zelt]}
    🏕️: {en: [camp, camping], es: [acampar, campamento], fr: [camping, camper], de: [zelten, Camping]}

  land_and_sky:
    ⛰️: {en: [mountain], es: [montaña], fr: [montagne], de: [Berg]}
    🌋: {en: [volcano], es: [volcán, volcanes], fr: [volcan], de: [Vulkan]}
    🏖️: {en: [beach], es: [playa], fr: [plage], de: [Strand]}
    ⛱️: {en: [parasol], es: [sombrilla], fr: [parasol], de: [Sonnenschirm]}
    🏝️: {en: [island], es: [isla], fr: [île], de: [Insel]}
    🏜️: {en: [desert], es: [desierto], fr: [désert], de: [Wüste]}
    🌊: {en: [sea, ocean], es: [ola, mar, océano], fr: [vague, mer, océan], de: [Welle, Meer, Ozean]}
    "\uE2C0": {en: [iceberg], es: [iceberg], fr: [iceberg], de: [Eisberg]}  # iceberg
    🪨: {en: [rock, stone], es: [roca, piedra], fr: [rocher, pierre, caillou], de: [Stein, Fels]}
    🕳️: {en: [hole], es: [agujero, hoyo], fr: [trou], de: [Loch, Löcher]}
    🔥: {en: [fire, flame], es: [fuego], fr: [feu, flamme], de: [Feuer, Flamme]}
    🌍: {en: [earth, world, globe], es: [mundo, globo terráqueo], fr: [monde, globe], de: [Erde, Welt, Globus]}
    🪐: {en: [planet, Saturn], es: [planeta, Saturno], fr: [planète, Saturne], de: [Planet, Saturn]}
    ☀️: {en: [sun, sunny, sunshine], es: [sol, soleado], fr: [soleil, ensoleillé], de: [Sonne, sonnig]}
    🌙: {en: [moon], es: [luna], fr: [lune], de: [Mond]}
    ⭐: {en: [star], es: [estrella], fr: [étoile], de: [Stern]}
    🌠: {en: [shooting star], es: [estrella fugaz], fr: [étoile filante], de: [Sternschnuppe]}
    ☄️: {en: [comet], fr: [comète], de: [Komet]}
    🌃: {en: [night], es: [noche], fr: [nuit], de: [Nacht, Nächte]}
    🌄: {en: [sunrise], es: [amanecer], fr: [lever du soleil], de: [Sonnenaufgang]}
    🌇: {en: [sunset], es: [atardecer, puesta de sol], fr: [coucher de soleil], de: [Sonnenuntergang]}
    ☁️: {en: [cloud, cloudy], es: [nube, nublado], fr: [nuage, nuageux], de: [Wolke, wolkig, bewölkt]}
    🌧️: {en: [rain, rainy, raining], es: [lluvia, llover, llueve, lluvioso], fr: [pluie, pleuvoir, il pleut], de: [Regen, regnen, regnerisch, es regnet]}
    🌨️: {en: [snow, snowy, snowing], es: [nieve, nevar, nieva], fr: [neige, neiger, il neige], de: [Schnee, schneien, es schneit]}
    ❄️: {en: [snowflake], es: [copo de nieve], fr: [flocon, flocon de neige], de: [Schneeflocke]}
    ⛄: {en: [snowman, snowmen], es: [muñeco de nieve], fr: [bonhomme de neige], de: [Schneemann, Schneemänner]}
    ☃️: {en: [winter], es: [invierno], fr: [hiver], de: [Winter]}
    ⛈️: {en: [storm, stormy, thunderstorm], es: [tormenta], fr: [orage], de: [Gewitter]}
    ⚡: {en: [lightning], es: [rayo, relámpago], fr: [éclair], de: [Blitz]}
    🌬️: {en: [wind, windy], es: [viento], fr: [vent], de: [Wind, windig]}
    🌫️: {en: [fog, foggy], es: [niebla], fr: [brouillard], de: [Nebel, neblig]}
    🌪️: {en: [tornado], es: [tornado], fr: [tornade], de: [Tornado, Wirbelsturm]}
    🌈: {en: [rainbow], es: [arcoíris, arco iris], fr: [arc-en-ciel], de: [Regenbogen]}
    "\uE09F": {en: [flood], es: [inundación, inundaciones], fr: [inondation], de: [Hochwasser, Überschwemmung]}  # flood

  actions:
    🚶: {en: [walk, walking], es: [caminar, andar], fr: [marcher], de: [gehen, spazieren]}
    🏃: {en: [run, running, jog, jogging], es: [correr], fr: [courir], de: [laufen, rennen]}
    🏊: {en: [swim, swimming], es: [nadar, natación, nataciones], fr: [nager, natation], de: [schwimmen]}
    🕺: {en: [dance, dancing], es: [bailar, baile], fr: [danser, danse], de: [tanzen, Tanz]}
    🧑‍🩰: {en: [ballet, dancer, ballerina], es: [ballet, bailarina, bailarín, bailarines], fr: [ballet, danseuse, danseur], de: [Ballett, Tänzerin, Tänzer]}
    🧗: {en: [climb, climbing], es: [escalar, trepar], fr: [grimper, escalader, escalade], de: [klettern]}
    🚴: {en: [cycle, cycling, ride a bike], es: [montar en bici, montar en bicicleta, andar en bicicleta, ciclismo], fr: [faire du vélo, cyclisme], de: [Rad fahren, Fahrrad fahren, radfahren]}
    "\uE184": {en: [ride, riding, ride a horse, horse riding], es: [montar a caballo, cabalgar], fr: [monter à cheval, faire du cheval, équitation], de: [reiten]}  # horse riding
    ⛷️: {en: [ski, skiing], es: [esquiar, esquí], fr: [skier, ski, faire du ski], de: [Ski fahren, skifahren, Ski]}
    🏂: {en: [snowboard, snowboarding], es: [snowboard], fr: [snowboard], de: [Snowboard]}
    🏄: {en: [surf, surfing], es: [surfear, surf], fr: [surfer, surf], de: [surfen]}
    🚣: {en: [rowing], es: [remar], fr: [ramer, aviron], de: [rudern]}
    🎣: {en: [fishing, fishing rod], es: [pescar, caña de pescar], fr: [pêcher, canne à pêche], de: [angeln, Angel, fischen]}
    🤿: {en: [snorkel, snorkeling, snorkelling], es: [bucear, buceo], fr: [plongée], de: [tauchen, schnorcheln]}
    🤾: {en: [throw, throwing, handball], es: [lanzar, balonmano], fr: [lancer, handball], de: [werfen, Handball]}
    ⛹️: {en: [bounce, bouncing], es: [botar la pelota], fr: [dribbler], de: [dribbeln]}
    🤹: {en: [juggle, juggling], es: [hacer malabares], fr: [jongler], de: [jonglieren]}
    🤸: {en: [cartwheel, gymnastics], es: [gimnasia], fr: [gymnastique, faire la roue], de: [turnen]}
    🏋️: {en: [weightlifting], es: [levantar pesas], fr: [haltérophilie], de: [Gewichtheben]}
    🧘: {en: [sit, sitting, yoga], es: [sentarse, yoga], fr: [s’asseoir, assis, yoga], de: [sitzen, Yoga]}
    🧎: {en: [kneel, kneeling], es: [arrodillarse], fr: [s’agenouiller], de: [knien]}
    🫂: {en: [hug, hugging], es: [abrazar, abrazo], fr: [câlin], de: [umarmen, Umarmung]}
    😘: {en: [kiss, kissing], es: [besar, beso], fr: [bisou, embrasser], de: [küssen, Kuss]}
    👏: {en: [clap, clapping], es: [aplaudir], fr: [applaudir], de: [klatschen]}
    👋: {en: [hello, waving], es: [hola, saludar], fr: [bonjour, salut, saluer], de: [hallo, winken]}
    👉: {en: [point, pointing], es: [señalar], fr: [montrer], de: [zeigen]}
    🫸: {en: [push, pushing], es: [empujar], fr: [pousser], de: [schieben]}
    🙏: {en: [pray, praying], es: [rezar], fr: [prier], de: [beten]}
    🗣️: {en: [talk, talking, speak, speaking], es: [hablar], fr: [parler], de: [sprechen, reden]}
    🎤: {en: [sing, singing, microphone], es: [cantar, micrófono], fr: [chanter, micro, microphone], de: [singen, Mikrofon]}
    📖: {en: [book, read, reading], es: [libro, leer], fr: [livre, lire], de: [Buch, lesen]}
    ✍️: {en: [write, writing], es: [escribir], fr: [écrire], de: [schreiben]}
    🎨: {en: [paint, painting, art], es: [pintar, pintura, arte], fr: [peindre, peinture], de: [malen, Kunst]}
    🤔: {en: [think, thinking], es: [pensar], fr: [penser, réfléchir], de: [denken, nachdenken]}
    😴: {en: [sleep, sleeping, asleep, nap], es: [dormir, dormido, siesta], fr: [dormir, sieste], de: [schlafen]}
    🥱: {en: [yawn, yawning, sleepy], es: [bostezar], fr: [bâiller], de: [gähnen]}
    🤧: {en: [sneeze, sneezing], es: [estornudar], fr: [éternuer], de: [niesen]}
    😂: {en: [laugh, laughing], es: [reír, reírse, risa], fr: [rire], de: [lachen]}
    🙂: {en: [smile, smiling, face], es: [sonreír, sonrisa, cara], fr: [sourire, visage], de: [lächeln, Gesicht]}
    😭: {en: [cry, crying, sob], es: [llorar], fr: [pleurer], de: [weinen]}
    😉: {en: [wink, winking], es: [guiñar], fr: [clin d’œil], de: [zwinkern]}
    😱: {en: [scream, screaming], es: [gritar], fr: [crier], de: [schreien]}
    "\uE0B2": {en: [wash, washing, wash hands], es: [lavar, lavarse, lavarse las manos], fr: [laver, se laver, se laver les mains], de: [waschen, Hände waschen]}  # wash hands
    🛀: {en: [bathe, bathing, take a bath, have a bath], es: [bañarse], fr: [prendre un bain], de: [baden]}
    🫗: {en: [pour, pouring], es: [verter], fr: [verser], de: [gießen]}
    💇: {en: [haircut], es: [corte de pelo], fr: [coupe de cheveux], de: [Haarschnitt]}

  feelings:
    😀: {en: [happy, glad], es: [feliz, contento, contenta, alegre, alegría], fr: [content, contente, heureux, heureuse, joyeux, joyeuse, joie], de: [glücklich, fröhlich, froh, Freude]}
    😢: {en: [sad, unhappy], es: [triste, tristeza], fr: [triste, tristesse], de: [traurig]}
    😠: {en: [angry, mad], es: [enfadado, enfadada, enojado, enojada], fr: [fâché, fâchée, en colère, colère], de: [wütend, Wut]}
    😡: {en: [furious], es: [furioso, furiosa], fr: [furieux, furieuse], de: [zornig]}
    😨: {en: [scared, afraid, frightened], es: [asustado, asustada, miedo], fr: [peur, effrayé, effrayée], de: [Angst, ängstlich]}
    😲: {en: [surprised], es: [sorprendido, sorprendida], fr: [surpris, étonné, étonnée], de: [überrascht, erstaunt]}
    😟: {en: [worried], es: [preocupado, preocupada], fr: [inquiet, inquiète], de: [besorgt]}
    😳: {en: [embarrassed], es: [avergonzado, avergonzada], fr: [gêné, gênée], de: [verlegen]}
    😞: {en: [disappointed], es: [decepcionado, decepcionada], fr: [déçu, déçue], de: [enttäuscht]}
    🤩: {en: [excited], es: [emocionado, emocionada], fr: [enthousiaste], de: [begeistert]}
    😌: {en: [calm, relaxed], es: [tranquilo, tranquila, calma], fr: [calme], de: [entspannt]}
    🥰: {en: [in love, loved], es: [enamorado, enamorada], fr: [amoureux, amoureuse], de: [verliebt]}
    😜: {en: [silly], de: [albern]}
    🫩: {en: [tired], es: [cansado, cansada], fr: [fatigué, fatiguée], de: [müde]}
    🤒: {en: [sick, ill, fever], es: [enfermo, enferma, fiebre], fr: [malade, fièvre], de: [krank, Fieber]}
    🤕: {en: [hurt], es: [herido], fr: [blessé, blessée], de: [verletzt]}
    😵‍💫: {en: [dizzy], es: [mareado, mareada], fr: [étourdi], de: [schwindelig]}
    🥵: {en: [hot], es: [calor, caliente], fr: [chaud], de: [heiß]}
    🥶: {en: [cold], es: [frío], fr: [froid], de: [kalt]}
    🤫: {en: [quiet, hush], es: [silencio], fr: [silence, chut], de: [leise, still]}
    🔊: {en: [loud], es: [ruidoso], fr: [bruyant], de: [laut]}

  colours:  # OpenMoji has no pink or grey circle
    🔴: {en: [red], es: [rojo, roja], fr: [rouge], de: [rot]}
    🟠: {es: [anaranjado, anaranjada]}
    🟡: {en: [yellow], es: [amarillo, amarilla], fr: [jaune], de: [gelb]}
    🟢: {en: [green], es: [verde], fr: [vert, verte], de: [grün]}
    🔵: {en: [blue], es: [azul], fr: [bleu, bleue], de: [blau]}
    🟣: {en: [purple, violet], es: [morado, morada, violeta, púrpura], fr: [violet], de: [lila, violett]}
    🟤: {en: [brown], es: [marrón, marrones], fr: [marron, brun], de: [braun]}
    ⚫: {en: [black], es: [negro, negra], fr: [noir, noire], de: [schwarz]}
    ⚪: {en: [white], es: [blanco, blanca], fr: [blanc, blanche], de: [weiß]}
    🩷: {en: [pink], es: [rosado, rosada], de: [rosa, pink]}
    🩶: {en: [grey, gray], es: [gris], fr: [gris, grise], de: [grau]}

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
    ⭕: {en: [circle], es: [círculo], fr: [cercle, rond], de: [Kreis]}
    🟦: {en: [square], es: [cuadrado], fr: [carré], de: [Quadrat]}
    🔺: {en: [triangle], es: [triángulo], fr: [triangle], de: [Dreieck]}
    ⬆️: {en: [up], es: [arriba], fr: [en haut], de: [oben]}
    ⬇️: {en: [down], es: [abajo], fr: [en bas], de: [unten]}
    ⬅️: {en: [left], es: [izquierda], fr: [gauche], de: [links]}
    ➡️: {en: [arrow], es: [derecha, flecha], fr: [droite, flèche], de: [rechts, Pfeil]}

# Words with several senses. Each sense has its drawing, or `none`, and the topics whose words speak
# for it. One that is `usual` is taken unless the list speaks more for another.
senses:
  en:
    bank: {🏦: [usual, places], none: [rivers]}
    bat: {🦇: [animals, stories_and_festivals], 🏏: [toys_and_sport]}
    boot: {👢: [usual, clothes], none: [car_parts]}
    bug: {🪲: [usual, animals], none: [computers]}
    chicken: {🐔: [usual, animals], 🍗: [food]}
    cloud: {☁️: [usual, land_and_sky], none: [computers]}
    cold: {🥶: [usual, feelings, land_and_sky], 🤧: [illness]}
    compass: {🧭: [usual], none: [geometry]}
    cookie: {🍪: [usual, food], none: [computers]}
    crane: {🏗️: [transport, tools], none: [animals]}
    dove: {🕊️: [usual, animals], none: [past_tense]}
    duck: {🦆: [usual, animals], none: [actions]}
    face: {🙂: [usual, body], none: [geometry]}
    fan: {🪭: [usual], none: [toys_and_sport]}
    foot: {🦶: [usual, body], none: [measures]}
    feet: {🦶: [usual, body], none: [measures]}
    football: {⚽: [usual], 🏈: [], none: [american_sport]}
    glass: {🥛: [usual, drinks_and_dishes], none: [materials]}
    key: {🔑: [usual, home], none: [computers, maps, music]}
    keyboard: {⌨️: [usual, computers], 🎹: [music]}
    kiwi: {🥝: [usual, food], none: [birds]}
    left: {⬅️: [usual, numbers_and_shapes], none: [past_tense]}
    log: {🪵: [usual], none: [computers]}
    mouse: {🐁: [animals], 🖱️: [computers]}
    orange: {🍊: [usual, food], 🟠: [colours]}
    plate: {🍽️: [usual, drinks_and_dishes], none: [geology]}
    point: {👉: [usual, actions], none: [geometry]}
    present: {🎁: [usual, stories_and_festivals], none: [grammar]}
    ram: {🐏: [usual, animals], none: [computers]}
    ring: {💍: [usual, clothes], none: [actions]}
    rock: {🪨: [usual, land_and_sky], none: [music]}
    rose: {🌹: [usual, plants], none: [past_tense]}
    ruler: {📏: [usual, school], none: [history]}
    scales: {⚖️: [usual, measures], none: [animals, music]}
    shower: {🚿: [usual, home], none: [land_and_sky]}
    table: {"\uE200": [usual, home, school], none: [charts]}
    tablet: {"\uE1CC": [usual, computers], 💊: [illness]}
    tin: {🥫: [usual], none: [materials]}
    triangle: {🔺: [usual, numbers_and_shapes], none: [music]}
    turkey: {🦃: [usual, animals, food], none: [countries]}
    Turkey: {🦃: [animals, food, stories_and_festivals], none: [countries]}
    virus: {🦠: [usual, body, illness], none: [computers]}
    watch: {⌚: [usual, clothes], none: [actions]}
    web: {🕸️: [usual, animals], none: [computers]}
    window: {🪟: [usual, home, school], none: [computers]}
  es:
    cometa: {🪁: [usual, toys_and_sport], ☄️: [space]}
    el cometa: {☄️: [usual]}
    la cometa: {🪁: [usual]}
    flamenco: {🦩: [usual, animals], none: [music]}
    Granada: {"\uE0C4": [food], none: [countries]}
    granada: {"\uE0C4": [usual]}
    lengua: {👅: [usual, body], none: [subjects]}
    llama: {🦙: [usual, animals], 🔥: [land_and_sky]}
    metro: {🚇: [usual, transport], none: [measures]}
    mono: {🐒: [usual, animals], none: [clothes]}
    naranja: {🍊: [usual, food], 🟠: [colours]}
    el naranja: {🟠: [usual]}
    el papa: {none: [usual]}
    planta: {🪴: [usual, plants], none: [buildings]}
    radio: {📻: [usual, machines], none: [geometry]}
    ratón: {🐁: [animals], 🖱️: [computers]}
    reloj: {🕰️: [usual, home, school], ⌚: [clothes]}
    sirena: {🧜‍♀️: [usual, stories_and_festivals], none: [transport]}
    tienda: {🏪: [usual, places], ⛺: []}
    vela: {🕯️: [usual, home, stories_and_festivals], ⛵: [transport, toys_and_sport]}
  fr:
    argent: {💰: [usual], none: [materials, colours]}
    avocat: {🥑: [food], none: [jobs]}
    baguette: {🥖: [usual, food], 🪄: [stories_and_festivals], none: [music]}
    ballon: {⚽: [usual, toys_and_sport], 🎈: [stories_and_festivals]}
    éclair: {⚡: [usual, land_and_sky], none: [food]}
    grue: {🏗️: [usual, transport, tools], none: [animals]}
    langue: {👅: [usual, body], none: [subjects]}
    la livre: {none: [usual]}
    marron: {🟤: [usual, colours], 🌰: [food]}
    orange: {🍊: [usual, food], 🟠: [colours]}
    pêche: {🍑: [usual, food], 🎣: [toys_and_sport, actions]}
    le poêle: {none: [usual]}
    règle: {📏: [usual, school], none: [grammar]}
    souris: {🐁: [animals], 🖱️: [computers]}
    la vase: {none: [usual]}
  de:
    Arm: {💪: [usual]}
    arm: {💪: [body]}
    Birne: {🍐: [usual, food], 💡: [home]}
    Eis: {🍦: [usual, food], 🧊: [land_and_sky]}
    Flügel: {🪽: [usual, animals], 🎹: [music]}
    der leiter: {none: [usual]}
    Maus: {🐁: [animals], 🖱️: [computers]}
    Orange: {🍊: [usual, food], 🟠: [colours]}
    Schild: {🪧: [usual], 🛡️: [stories_and_festivals]}
    der schild: {🛡️: [usual]}
    das schild: {🪧: [usual]}
    Schloss: {🏰: [places, stories_and_festivals], 🔒: []}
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
  past_tense: [went, came, took, gave, ate, ran, wrote, drove, swam, bought, made]
  rivers: [river, estuary, meander, tributary, delta]
  space: [planeta, galaxia, asteroide, meteorito, órbita]
  subjects: [matemáticas, historia, ciencias, geografía, inglés, idioma, mathématiques, maths,
    histoire, géographie, anglais]
