# An interview about abdominal pain, in French, with English and Spanish translations.
# A demonstration, written by a language model. It is not clinically checked: don't use it with patients.
language: fr

rules:
  q: "[est-ce que]"
  avez_vous: (avez-vous | $q vous avez | auriez-vous)
  avez_vous_eu: $avez_vous [déjà] eu
  sentez_vous: ($avez_vous | ressentez-vous | sentez-vous | $q vous (ressentez | sentez))
  etes_vous: (êtes-vous | $q vous êtes)
  prenez_vous: (prenez-vous | $q vous prenez | utilisez-vous)
  pouvez_vous: (pouvez-vous | pourriez-vous | $q vous pouvez)
  douleur: (la douleur | votre douleur | cette douleur | le mal | votre mal de ventre | les douleurs)
  elle: $q ($douleur | ça | elle | cela)
  est: $q ($douleur (est | est-elle | sont) | c'est [une douleur] | elle est | est-elle | est-ce)
  mal: (mal | des douleurs | une douleur)
  quand: (quand vous | lorsque vous | si vous)
  dans: (à | dans | sur | vers | au niveau de)
  au: (au | dans le | sur le | vers le | au niveau du)
  aux: (aux | dans les | sur les | vers les | au niveau des)
  du_ventre: (du ventre | de l'abdomen)
  svp: "[s'il vous plaît]"

variables:
  cote:
    à droite: { say: "[du] côté droit | sur la droite | vers la droite", en: on the right, es: a la derecha }
    à gauche:
      { say: "[du] côté gauche | sur la gauche | vers la gauche", en: on the left, es: a la izquierda }

  lieu:
    au ventre: { say: $au (ventre | bide) | $dans l'abdomen, en: in your belly, es: en el vientre }
    en haut du ventre:
      {
        say: "en haut | dans (le haut | la partie (haute | supérieure)) [$du_ventre] | au-dessus du nombril",
        en: in your upper belly,
        es: en la parte alta del vientre,
      }
    en bas du ventre:
      {
        say: "en bas | dans (le bas | la partie (basse | inférieure)) [$du_ventre] | $au (bas-ventre | pubis | bassin) | sous le nombril",
        en: in your lower belly,
        es: en la parte baja del vientre,
      }
    du côté droit:
      {
        say: "(à droite | sur la droite | $au (côté | flanc) droit) [$du_ventre]",
        en: on your right side,
        es: en el lado derecho,
      }
    du côté gauche:
      {
        say: "(à gauche | sur la gauche | $au (côté | flanc) gauche) [$du_ventre]",
        en: on your left side,
        es: en el lado izquierdo,
      }
    en haut du ventre $cote:
      {
        say: (en haut | sous les côtes | dans la partie (haute | supérieure)) $cote | $cote en haut,
        en: in your upper belly $cote,
        es: en la parte alta del vientre $cote,
      }
    en bas du ventre $cote:
      {
        say: (en bas | dans le bas-ventre | dans la partie (basse | inférieure)) $cote | $cote en bas,
        en: in your lower belly $cote,
        es: en la parte baja del vientre $cote,
      }
    autour du nombril:
      {
        say: ($au | près du) nombril | autour de l'ombilic | au (milieu | centre) $du_ventre | au (milieu | centre),
        en: around your navel,
        es: alrededor del ombligo,
      }
    à l'estomac:
      {
        say: $dans l'estomac | au creux de l'estomac | $dans l'épigastre,
        en: in your stomach,
        es: en el estómago,
      }
    au dos: { say: $au dos | $dans la colonne | derrière, en: in your back, es: en la espalda }
    aux reins:
      { say: $aux (reins | lombaires) | dans le bas du dos, en: around your kidneys, es: en los riñones }
    à la poitrine:
      {
        say: $dans la (poitrine | cage thoracique) | $au (thorax | torse | sternum),
        en: in your chest,
        es: en el pecho,
      }
    à la tête: { say: $dans la tête | $au (crâne | front), en: in your head, es: en la cabeza }
    à la gorge: { say: $dans la gorge, en: in your throat, es: en la garganta }
    aux épaules: { say: $aux épaules | $dans l'épaule, en: in your shoulders, es: en los hombros }
    aux jambes:
      { say: $aux (jambes | mollets | cuisses) | $dans la jambe, en: in your legs, es: en las piernas }
    aux articulations:
      { say: $aux (articulations | jointures), en: in your joints, es: en las articulaciones }
    à l'aine: { say: $dans l'aine | au pli de l'aine, en: in your groin, es: en la ingle }

  direction:
    vers le dos: { say: $au dos | derrière | vers l'arrière, en: to your back, es: hacia la espalda }
    vers l'épaule droite:
      { say: $dans l'(épaule | omoplate) droite, en: to your right shoulder, es: hacia el hombro derecho }
    vers l'épaule gauche:
      { say: $dans l'(épaule | omoplate) gauche, en: to your left shoulder, es: hacia el hombro izquierdo }
    vers le bras droit: { say: $au bras droit, en: to your right arm, es: hacia el brazo derecho }
    vers le bras gauche: { say: $au bras gauche, en: to your left arm, es: hacia el brazo izquierdo }
    vers la poitrine:
      { say: $dans la poitrine | $au (thorax | torse | sternum), en: to your chest, es: hacia el pecho }
    vers la mâchoire:
      { say: $dans la mâchoire | $au menton | $aux dents, en: to your jaw, es: hacia la mandíbula }
    vers le cou: { say: $au cou | $dans la nuque, en: to your neck, es: hacia el cuello }
    vers l'aine: { say: $dans l'aine | au pli de l'aine, en: to your groin, es: hacia la ingle }
    vers les jambes:
      { say: $aux (jambes | cuisses) | $dans la (jambe | cuisse), en: to your legs, es: hacia las piernas }
    vers les organes génitaux:
      {
        say: "$aux (testicules | parties [génitales | intimes]) | $au sexe",
        en: to your genitals,
        es: hacia los genitales,
      }
    vers les reins:
      { say: $aux (reins | lombaires) | dans le bas du dos, en: to your kidneys, es: hacia los riñones }

  qualite:
    forte: { say: "[très] (intense | violente | sévère | importante | fort | vive)", en: severe, es: fuerte }
    modérée: { say: moyenne | supportable | tolérable, en: moderate, es: moderado }
    légère: { say: faible | minime | discrète | léger, en: mild, es: leve }
    insupportable: { say: atroce | intolérable | insoutenable | horrible, en: unbearable, es: insoportable }
    constante:
      {
        say: "continue | permanente | tout le temps [là] | toujours (là | présente) | en permanence | sans arrêt",
        en: constant,
        es: constante,
      }
    intermittente:
      {
        say: par (moments | vagues | crises | intermittence | à-coups) | de temps en temps | qui va et vient,
        en: intermittent,
        es: intermitente,
      }
    sourde: { say: lourde | profonde | comme (un poids | une lourdeur | une pesanteur), en: dull, es: sordo }
    diffuse: { say: étendue | partout | généralisée | répandue, en: widespread, es: difuso }
    localisée:
      {
        say: à un (endroit | point) précis | à un seul endroit | précise | ponctuelle,
        en: in one spot,
        es: localizado,
      }
    comme une brûlure:
      { say: brûlante | (une | des) brûlures | qui brûle | comme du feu, en: like a burn, es: como un ardor }
    comme une crampe:
      {
        say: "[comme] des (crampes | spasmes | coliques | contractions) | qui tord",
        en: like a cramp,
        es: como un calambre,
      }
    comme un coup de couteau:
      {
        say: en coup de poignard | perçante | piquante | aiguë | comme (une aiguille | une piqûre | une lame),
        en: like a stab,
        es: como una puñalada,
      }
    comme un serrement:
      {
        say: qui serre | comme (un étau | une pression) | oppressante,
        en: like a squeezing,
        es: como una opresión,
      }
    pulsatile:
      {
        say: qui (bat | tape | pulse | lance) | lancinante | comme des (battements | pulsations),
        en: throbbing,
        es: pulsátil,
      }

  n:
    deux: { say: "2", en: two, es: dos }
    trois: { say: "3", en: three, es: tres }
    quatre: { say: "4", en: four, es: cuatro }
    cinq: { say: "5", en: five, es: cinco }
    six: { say: "6", en: six, es: seis }

  duree:
    depuis ce matin:
      { say: ce matin | depuis (le réveil | aujourd'hui), en: since this morning, es: desde esta mañana }
    depuis cette nuit:
      { say: cette nuit | depuis la nuit (dernière | passée), en: since last night, es: desde anoche }
    depuis hier:
      { say: "hier | depuis hier (soir | matin) | depuis la veille", en: since yesterday, es: desde ayer }
    depuis une heure: { say: "[depuis] (une | 1) heure", en: for an hour, es: desde hace una hora }
    depuis $n heures: { say: $n heures, en: for $n hours, es: desde hace $n horas }
    depuis $n jours: { say: $n jours, en: for $n days, es: desde hace $n días }
    depuis une semaine:
      {
        say: "[depuis] ((une | 1) semaine | (sept | huit) jours | la semaine (dernière | passée))",
        en: for a week,
        es: desde hace una semana,
      }
    depuis $n semaines: { say: $n semaines, en: for $n weeks, es: desde hace $n semanas }
    depuis un mois:
      { say: "[depuis] ((un | 1) mois | le mois dernier)", en: for a month, es: desde hace un mes }
    depuis $n mois: { say: $n mois, en: for $n months, es: desde hace $n meses }
    depuis longtemps:
      {
        say: longtemps | depuis (des années | toujours | un bon moment),
        en: for a long time,
        es: desde hace mucho tiempo,
      }

  debut:
    brusquement:
      {
        say: "[tout] d'un [seul] coup | soudainement | brutalement | subitement | de (façon | manière) (brutale | soudaine)",
        en: suddenly,
        es: de repente,
      }
    progressivement:
      {
        say: petit à petit | peu à peu | lentement | doucement | de (façon | manière) progressive | graduellement,
        en: gradually,
        es: poco a poco,
      }
    après un repas:
      {
        say: après (avoir mangé | le (déjeuner | dîner | souper)) | en mangeant | à table,
        en: after a meal,
        es: después de una comida,
      }
    après un effort:
      {
        say: (après | pendant) (le sport | l'effort | un exercice) | en (portant | soulevant) une charge,
        en: after physical effort,
        es: después de un esfuerzo,
      }
    après un choc:
      {
        say: (après | suite à) (un (coup | accident | traumatisme) | une chute),
        en: after a blow,
        es: después de un golpe,
      }
    pendant votre sommeil:
      {
        say: en dormant | pendant la nuit | pendant que vous dormiez,
        en: while you were asleep,
        es: mientras dormía,
      }

  aggravant:
    quand vous mangez:
      {
        say: en mangeant | (après | pendant) (les repas | le repas) | après (manger | avoir mangé) | avec la nourriture,
        en: when you eat,
        es: cuando come,
      }
    quand vous êtes à jeun:
      {
        say: à jeun | (le ventre | l'estomac) vide | $quand avez faim | avant les repas,
        en: on an empty stomach,
        es: en ayunas,
      }
    quand vous toussez:
      {
        say: en toussant | (à | avec) la toux | $quand (toussez | éternuez),
        en: when you cough,
        es: cuando tose,
      }
    quand vous respirez:
      {
        say: "(en (respirant | inspirant) | $quand (respirez | inspirez)) [fort | profondément] | à (la respiration | l'inspiration)",
        en: when you breathe,
        es: cuando respira,
      }
    quand vous marchez:
      { say: en marchant | à la marche | $quand marchez, en: when you walk, es: cuando camina }
    quand vous bougez:
      {
        say: en bougeant | (au | avec le) mouvement | $quand (bougez | changez de position),
        en: when you move,
        es: cuando se mueve,
      }
    quand vous êtes allongé:
      {
        say: "[$quand êtes] (couché | allongé | au lit) | en position (couchée | allongée) | en vous (allongeant | couchant)",
        en: when you lie down,
        es: cuando se acuesta,
      }
    quand vous êtes assis:
      { say: assis | en position assise | en vous asseyant, en: when you sit, es: cuando se sienta }
    quand vous urinez:
      {
        say: en (urinant | faisant pipi) | $quand faites pipi | à la miction,
        en: when you urinate,
        es: cuando orina,
      }
    quand vous allez à la selle:
      {
        say: en allant (à la selle | aux toilettes) | $quand faites caca | à la défécation,
        en: when you have a bowel movement,
        es: cuando defeca,
      }
    quand j'appuie:
      {
        say: "(si | quand | lorsque) (j'appuie | je (presse | touche | palpe)) [ici | là | dessus] | à la (pression | palpation) | au toucher | en appuyant",
        en: when I press,
        es: cuando presiono,
      }
    quand je relâche:
      {
        say: (si | quand | lorsque) (je (relâche | lâche | retire la main) | j'enlève la main) | au relâchement,
        en: when I let go,
        es: cuando suelto,
      }
    la nuit: { say: (pendant | durant) la nuit | de nuit, en: at night, es: por la noche }
    le matin: { say: au (réveil | lever) | dans la matinée, en: in the morning, es: por la mañana }
    avec le stress:
      {
        say: $quand êtes (stressé | anxieux | nerveux | angoissé) | avec les (émotions | soucis),
        en: with stress,
        es: con el estrés,
      }

  calmant:
    quand vous mangez:
      {
        say: en mangeant | après (les repas | le repas | manger | avoir mangé) | avec la nourriture,
        en: when you eat,
        es: cuando come,
      }
    au repos:
      {
        say: en vous reposant | $quand (vous reposez | restez (immobile | tranquille)) | sans bouger,
        en: with rest,
        es: con el reposo,
      }
    quand vous êtes allongé:
      {
        say: "[$quand êtes] (couché | allongé | au lit) | en position (couchée | allongée) | en vous (allongeant | couchant)",
        en: when you lie down,
        es: cuando se acuesta,
      }
    quand vous vous penchez en avant:
      {
        say: "penché [en avant] | en vous (penchant | pliant) | plié en avant",
        en: when you lean forward,
        es: cuando se inclina hacia delante,
      }
    après avoir vomi:
      {
        say: en vomissant | $quand vomissez | après les vomissements,
        en: after you vomit,
        es: después de vomitar,
      }
    après être allé à la selle:
      {
        say: en allant (à la selle | aux toilettes) | après (les selles | avoir fait caca),
        en: after a bowel movement,
        es: después de defecar,
      }
    avec la chaleur:
      { say: avec (une bouillotte | du chaud | un bain chaud) | au chaud, en: with heat, es: con el calor }
    avec le froid: { say: avec (de la glace | du froid | des glaçons), en: with cold, es: con el frío }
    avec des médicaments:
      {
        say: (avec | en prenant) (un (cachet | comprimé | médicament) | des (antidouleurs | calmants | cachets)),
        en: with medicine,
        es: con medicamentos,
      }

  symptome:
    de la fièvre: { say: de la température | un état fébrile, en: a fever, es: fiebre }
    des frissons: { say: des tremblements | froid, en: chills, es: escalofríos }
    des sueurs:
      { say: de la transpiration | des (suées | sueurs (froides | nocturnes)), en: sweats, es: sudores }
    des nausées: { say: envie de vomir | la nausée | mal au cœur | des haut-le-cœur, en: nausea, es: náuseas }
    des vomissements: { say: vomi, en: vomiting, es: vómitos }
    de la diarrhée: { say: la diarrhée | des diarrhées | la courante, en: diarrhoea, es: diarrea }
    de la constipation:
      { say: du mal à aller à la selle | un transit bloqué, en: constipation, es: estreñimiento }
    des ballonnements: { say: le ventre (gonflé | ballonné), en: bloating, es: hinchazón abdominal }
    des gaz: { say: des (flatulences | vents | pets), en: gas, es: gases }
    des brûlures d'estomac:
      {
        say: des (remontées acides | aigreurs | reflux) | du reflux | de l'acidité,
        en: heartburn,
        es: acidez,
      }
    des vertiges: { say: la tête qui tourne | des étourdissements, en: dizziness, es: mareos }
    de la toux: { say: une toux | des quintes, en: a cough, es: tos }
    du mal à respirer:
      {
        say: le souffle court | un essoufflement | des difficultés (à respirer | respiratoires) | de la peine à respirer,
        en: trouble breathing,
        es: dificultad para respirar,
      }
    du mal à avaler:
      {
        say: (des difficultés | de la peine) à (avaler | déglutir),
        en: trouble swallowing,
        es: dificultad para tragar,
      }
    des palpitations: { say: le cœur qui (bat vite | s'emballe), en: palpitations, es: palpitaciones }
    des démangeaisons: { say: la peau qui (gratte | démange) | du prurit, en: itching, es: picor }
    de la fatigue: { say: un (épuisement | manque d'énergie) | de la faiblesse, en: tiredness, es: cansancio }
    une perte d'appétit:
      {
        say: moins (faim | d'appétit) | perdu l'appétit | un manque d'appétit,
        en: a loss of appetite,
        es: pérdida de apetito,
      }
    une perte de poids:
      { say: maigri | perdu (du poids | des kilos) | un amaigrissement, en: weight loss, es: pérdida de peso }

  temperature:
    "38": trente-huit
    "39": trente-neuf
    "40": quarante

  sang:
    dans les selles:
      {
        say: dans (vos selles | le caca | les excréments) | en allant à la selle,
        en: in your stools,
        es: en las heces,
      }
    dans les urines:
      { say: dans (vos urines | l'urine | le pipi) | en urinant, en: in your urine, es: en la orina }
    dans les vomissements: { say: dans le vomi | en vomissant, en: in your vomit, es: en el vómito }
    dans les crachats:
      { say: en (toussant | crachant) | dans la salive, en: in your sputum, es: en el esputo }
    sur le papier toilette:
      {
        say: "sur le papier [hygiénique] | en vous essuyant",
        en: on the toilet paper,
        es: en el papel higiénico,
      }

  selles:
    noires:
      { say: "noirâtres | [très] (foncées | sombres) | comme du (goudron | charbon)", en: black, es: negras }
    pâles: { say: claires | blanches | décolorées | blanchâtres, en: pale, es: pálidas }
    liquides: { say: comme de l'eau | aqueuses, en: watery, es: líquidas }
    molles: { say: pâteuses | défaites, en: soft, es: blandas }
    dures: { say: sèches | comme des (billes | cailloux), en: hard, es: duras }
    grasses: { say: huileuses | graisseuses, en: greasy, es: grasientas }
    glaireuses: { say: avec (des glaires | du mucus), en: slimy, es: mucosas }
    normales: { say: comme d'habitude | habituelles, en: normal, es: normales }

  urines:
    foncées: { say: sombres | brunes | marron | comme du thé, en: dark, es: oscura }
    claires: { say: transparentes | pâles | limpides, en: clear, es: clara }
    rouges: { say: roses | rosées | rougeâtres, en: red, es: roja }
    troubles: { say: opaques | laiteuses, en: cloudy, es: turbia }
    malodorantes:
      {
        say: qui sentent (mauvais | fort) | avec une (mauvaise | forte) odeur | nauséabondes,
        en: foul-smelling,
        es: maloliente,
      }

  fois:
    une fois: { say: une seule fois | 1 fois, en: once, es: una vez }
    $n fois: { say: à $n reprises, en: $n times, es: $n veces }
    plusieurs fois: { say: souvent | à plusieurs reprises | beaucoup, en: several times, es: varias veces }

  jour:
    aujourd'hui: { say: ce matin | dans la journée, en: today, es: hoy }
    hier: { say: hier soir | la veille, en: yesterday, es: ayer }
    cette semaine: { say: ces derniers jours | dans la semaine, en: this week, es: esta semana }

  maladie:
    du diabète: { say: un diabète | (trop | du) sucre dans le sang | diabétique, en: diabetes, es: diabetes }
    de l'hypertension:
      {
        say: de la tension | une (tension | pression) (élevée | haute) | hypertendu,
        en: high blood pressure,
        es: hipertensión,
      }
    du cholestérol: { say: trop de cholestérol, en: high cholesterol, es: colesterol alto }
    une maladie du cœur:
      {
        say: "(un problème | des (problèmes | soucis)) (de cœur | cardiaque[s]) | un infarctus | du cœur",
        en: heart disease,
        es: una enfermedad del corazón,
      }
    une maladie du foie:
      {
        say: "(un problème | des (problèmes | soucis)) (de foie | hépatique[s]) | une (hépatite | cirrhose) | du foie",
        en: liver disease,
        es: una enfermedad del hígado,
      }
    une maladie des reins:
      {
        say: (un problème | des (problèmes | soucis)) (de reins | rénaux) | une insuffisance rénale | des reins,
        en: kidney disease,
        es: una enfermedad de los riñones,
      }
    une maladie de Crohn:
      {
        say: un Crohn | une maladie inflammatoire de l'intestin,
        en: Crohn's disease,
        es: la enfermedad de Crohn,
      }
    un ulcère: { say: des ulcères | un ulcère (à l'estomac | gastrique), en: an ulcer, es: una úlcera }
    des calculs biliaires:
      {
        say: des (calculs | cailloux | pierres) (dans | à) la vésicule,
        en: gallstones,
        es: cálculos biliares,
      }
    des calculs rénaux:
      {
        say: des (calculs | cailloux | pierres) $aux reins | des coliques néphrétiques,
        en: kidney stones,
        es: cálculos renales,
      }
    un cancer: { say: une tumeur | des cancers, en: cancer, es: cáncer }
    de l'asthme: { say: des crises d'asthme | asthmatique, en: asthma, es: asma }

  organe:
    du ventre: { say: au ventre | de l'abdomen, en: on your abdomen, es: del abdomen }
    de l'appendice: { say: de l'appendicite | une appendicectomie, en: on your appendix, es: del apéndice }
    de la vésicule: { say: (à | de) la vésicule biliaire, en: on your gallbladder, es: de la vesícula }
    de l'estomac: { say: à l'estomac | un bypass, en: on your stomach, es: del estómago }
    de l'intestin: { say: (du | au) côlon | (des | aux) intestins, en: on your bowel, es: del intestino }
    du foie: { say: au foie, en: on your liver, es: del hígado }
    des reins: { say: (du | au) rein | aux reins, en: on your kidneys, es: de los riñones }
    du cœur: { say: au cœur | un pontage, en: on your heart, es: del corazón }
    d'une hernie: { say: "pour une hernie [inguinale]", en: for a hernia, es: de una hernia }
    de l'utérus: { say: à l'utérus | de la matrice | une hystérectomie, en: on your uterus, es: del útero }
    des ovaires: { say: aux ovaires | d'un ovaire, en: on your ovaries, es: de los ovarios }
    de la prostate: { say: à la prostate, en: on your prostate, es: de la próstata }

  medicament:
    des médicaments:
      { say: un traitement | des (comprimés | cachets | remèdes), en: any medicine, es: medicamentos }
    des antidouleurs:
      {
        say: (quelque chose | des médicaments) (contre | pour) la douleur | des (antalgiques | calmants | analgésiques),
        en: painkillers,
        es: analgésicos,
      }
    du paracétamol: { say: du (Doliprane | Dafalgan | Efferalgan), en: paracetamol, es: paracetamol }
    de l'aspirine: { say: de l'Aspégic | du Kardégic, en: aspirin, es: aspirina }
    des anti-inflammatoires:
      {
        say: de l'(ibuprofène | Advil) | du (Voltarène | Nurofen) | des AINS,
        en: anti-inflammatories,
        es: antiinflamatorios,
      }
    des antibiotiques: { say: des antibios | un antibiotique, en: antibiotics, es: antibióticos }
    des anticoagulants:
      {
        say: "[des médicaments] pour (fluidifier | éclaircir) le sang | du Sintrom",
        en: blood thinners,
        es: anticoagulantes,
      }
    des antiacides:
      {
        say: "[des médicaments] (contre l'acidité | pour l'estomac) | de l'oméprazole | du Gaviscon",
        en: antacids,
        es: antiácidos,
      }
    des laxatifs:
      {
        say: "[des médicaments] (contre la constipation | pour aller à la selle)",
        en: laxatives,
        es: laxantes,
      }
    de la cortisone: { say: des (corticoïdes | stéroïdes) | de la prednisone, en: cortisone, es: cortisona }
    de l'insuline: { say: des (piqûres | injections) d'insuline, en: insulin, es: insulina }
    la pilule:
      { say: un contraceptif | une contraception, en: the contraceptive pill, es: la píldora anticonceptiva }

  allergene:
    à des médicaments:
      {
        say: à un médicament | à certains (traitements | remèdes),
        en: to any medicine,
        es: a algún medicamento,
      }
    à la pénicilline: { say: à l'amoxicilline, en: to penicillin, es: a la penicilina }
    à l'aspirine: { en: to aspirin, es: a la aspirina }
    à l'iode: { say: aux produits de contraste, en: to iodine, es: al yodo }
    au latex: { say: au caoutchouc | aux gants, en: to latex, es: al látex }
    à des aliments:
      { say: à (la nourriture | un aliment) | alimentaires, en: to any food, es: a algún alimento }
    au gluten: { say: au blé, en: to gluten, es: al gluten }
    aux arachides: { say: aux cacahuètes, en: to peanuts, es: a los cacahuetes }

  aliment:
    des fruits de mer:
      { say: des (huîtres | moules | crustacés | coquillages | crevettes), en: seafood, es: marisco }
    du poisson cru: { say: des sushis | du poisson, en: raw fish, es: pescado crudo }
    de la viande crue:
      { say: "de la viande [mal cuite | saignante] | du tartare", en: raw meat, es: carne cruda }
    des œufs: { say: un œuf | une omelette, en: eggs, es: huevos }
    des champignons: { en: mushrooms, es: setas }
    des produits laitiers:
      { say: du (lait | fromage) | des (laitages | yaourts), en: dairy products, es: productos lácteos }
    des plats gras:
      {
        say: "[quelque chose de] gras | de la friture | un repas (lourd | riche | copieux)",
        en: fatty food,
        es: comida grasa,
      }
    des plats épicés:
      { say: "[quelque chose d'] (épicé | pimenté | relevé) | du piment", en: spicy food, es: comida picante }

  boisson:
    de l'alcool: { say: des boissons alcoolisées, en: alcohol, es: alcohol }
    du vin: { say: un verre de vin, en: wine, es: vino }
    de la bière: { say: des bières, en: beer, es: cerveza }
    du café: { say: des (cafés | expressos), en: coffee, es: café }
    des sodas: { say: des boissons (gazeuses | sucrées) | du coca, en: soft drinks, es: refrescos }
    assez d'eau: { say: (suffisamment | beaucoup) d'eau | de l'eau, en: enough water, es: suficiente agua }

  fumee:
    des cigarettes: { say: du tabac | la cigarette | des clopes, en: cigarettes, es: cigarrillos }
    du cannabis: { say: des joints | de l'herbe | du (shit | haschich), en: cannabis, es: cannabis }
    la chicha: { say: le narguilé, en: a hookah, es: narguile }

  pays:
    à l'étranger: { say: dans un autre pays | hors du pays, en: abroad, es: al extranjero }
    en Afrique: { say: dans un pays africain, en: to Africa, es: a África }
    en Asie: { say: dans un pays asiatique, en: to Asia, es: a Asia }
    en Amérique du Sud: { say: en Amérique latine, en: to South America, es: a Sudamérica }

  examen:
    une prise de sang:
      {
        say: (un bilan | un examen) sanguin | des analyses de sang,
        en: a blood test,
        es: un análisis de sangre,
      }
    une analyse d'urine:
      {
        say: (un examen | un test | une bandelette) (d'urine | urinaire),
        en: a urine test,
        es: un análisis de orina,
      }
    une échographie: { say: une écho | un ultrason, en: an ultrasound, es: una ecografía }
    un scanner: { say: un (scan | CT) | une tomographie, en: a CT scan, es: un escáner }
    une radiographie: { say: une radio | des rayons X, en: an X-ray, es: una radiografía }
    une IRM: { say: une résonance magnétique, en: an MRI, es: una resonancia magnética }
    une gastroscopie:
      {
        say: une (endoscopie | fibroscopie) | une caméra dans l'estomac,
        en: a gastroscopy,
        es: una gastroscopia,
      }
    une coloscopie:
      {
        say: une colonoscopie | une caméra dans (l'intestin | le côlon),
        en: a colonoscopy,
        es: una colonoscopia,
      }
    un test de grossesse: { en: a pregnancy test, es: una prueba de embarazo }

  regles:
    régulières: { say: bien réglées, en: regular, es: regulares }
    douloureuses: { say: qui font mal | pénibles, en: painful, es: dolorosas }
    abondantes: { say: fortes | importantes, en: heavy, es: abundantes }
    en retard: { say: du retard | retardées, en: late, es: tardías }

  partie:
    votre ventre: { say: le ventre | (l' | votre) abdomen, en: your belly, es: el vientre }
    votre dos: { say: le dos, en: your back, es: la espalda }
    votre gorge: { say: la (gorge | bouche), en: your throat, es: la garganta }
    vos yeux: { say: les yeux, en: your eyes, es: los ojos }
    votre cœur: { say: le cœur, en: your heart, es: el corazón }
    vos poumons: { say: les poumons | votre respiration, en: your lungs, es: los pulmones }

  position:
    sur le dos: { say: à plat dos, en: on your back, es: boca arriba }
    sur le ventre: { say: à plat ventre, en: on your front, es: boca abajo }
    sur le côté droit:
      { say: à droite | sur (la droite | le flanc droit), en: on your right side, es: sobre el lado derecho }
    sur le côté gauche:
      {
        say: à gauche | sur (la gauche | le flanc gauche),
        en: on your left side,
        es: sobre el lado izquierdo,
      }

phrases:
  Bonjour, je suis le médecin.:
    say: bonjour [madame | monsieur] [je suis (le | votre) (docteur | médecin)]
    en: Hello, I am the doctor.
    es: Hola, soy el médico.
  Qu'est-ce qui vous amène ?:
    say: pourquoi (venez-vous | êtes-vous (là | venu)) | que (se passe-t-il | vous arrive-t-il) | quel est le problème
    en: What brings you here?
    es: ¿Qué le trae por aquí?
  Où avez-vous mal ?:
    say: |
      (où | à quel endroit) ($avez_vous mal | $q ça fait mal | (est | se situe | se trouve) $douleur)
      (vous avez | ça [vous] fait) mal (où | à quel endroit)
      montrez-moi où (vous avez | ça fait) mal
    en: Where does it hurt?
    es: ¿Dónde le duele?
  Avez-vous mal $lieu ?:
    say: |
      $sentez_vous [aussi] $mal $lieu
      $q (ça | cela) [vous] fait mal $lieu
      $q (c'est douloureux | vous souffrez | $douleur (est | se situe | se trouve)) $lieu
    en: Do you have pain $lieu?
    es: ¿Tiene dolor $lieu?
  La douleur se déplace-t-elle ?:
    say: $elle (se déplace | irradie | se propage | bouge | s'étend | va) [ailleurs | quelque part]
    en: Does the pain spread anywhere?
    es: ¿El dolor se extiende a otra parte?
  La douleur se déplace-t-elle $direction ?:
    say: $elle (se déplace | irradie[nt] | irradie-t-elle | se propage | s'étend | va | part | descend | [re]monte) [jusque] $direction
    en: Does the pain spread $direction?
    es: ¿El dolor se extiende $direction?
  Comment est la douleur ?:
    say: |
      (comment est | à quoi ressemble | décrivez[-moi] | $pouvez_vous [me] décrire) $douleur
      [c'est] quel (type | genre) de douleur
    en: What is the pain like?
    es: ¿Cómo es el dolor?
  La douleur est-elle $qualite ?:
    say: $est [plutôt] $qualite | $sentez_vous une douleur $qualite | ça fait $qualite
    en: Is the pain $qualite?
    es: ¿El dolor es $qualite?
  De zéro à dix, à combien est la douleur ?:
    say: |
      [sur une échelle] (de (zéro | 0) à (dix | 10) | sur (dix | 10)) [à] combien (avez-vous mal | (est | évaluez-vous | notez-vous) $douleur)
      quelle est l'intensité de $douleur
    en: From zero to ten, how bad is the pain?
    es: De cero a diez, ¿cuánto le duele?
  Depuis quand avez-vous mal ?:
    say: |
      (depuis (quand | combien de temps) | ça fait combien de temps que) ($avez_vous $mal [au ventre] | ça fait mal | ça dure)
      (vous avez mal | ça dure) depuis (quand | combien de temps)
      quand ($elle a | a) (commencé | débuté) [$douleur]
    en: How long have you had the pain?
    es: ¿Desde cuándo le duele?
  Avez-vous mal $duree ?:
    say: |
      ($sentez_vous ($mal | cette douleur) [au ventre] | $q (ça [vous] fait mal | vous souffrez) | $elle (dure | est là)) $duree
      ça fait $duree que vous avez mal
    en: Have you had the pain $duree?
    es: ¿Le duele $duree?
  La douleur a-t-elle commencé $debut ?:
    say: ($elle (a (commencé | débuté) | est (apparue | venue | arrivée | survenue)) | c'est (venu | arrivé | apparu)) $debut
    en: Did the pain start $debut?
    es: ¿El dolor empezó $debut?
  Qu'est-ce qui augmente la douleur ?:
    say: (qu'est-ce qui | $q quelque chose | y a-t-il quelque chose qui) (aggrave | augmente | empire | déclenche) $douleur
    en: What makes the pain worse?
    es: ¿Qué empeora el dolor?
  La douleur augmente-t-elle $aggravant ?:
    say: |
      $elle (augmente[nt] | s'aggrave | empire | s'intensifie | est (pire | plus forte)) $aggravant
      ($avez_vous | $q ça [vous] fait) (plus | davantage) mal $aggravant
      $q (c'est (pire | plus douloureux) | ça fait mal) $aggravant
    en: Does the pain get worse $aggravant?
    es: ¿El dolor aumenta $aggravant?
  Qu'est-ce qui soulage la douleur ?:
    say: (qu'est-ce qui | $q quelque chose | y a-t-il quelque chose qui) ((soulage | calme | diminue) $douleur | vous (soulage | fait du bien))
    en: What eases the pain?
    es: ¿Qué alivia el dolor?
  La douleur diminue-t-elle $calmant ?:
    say: |
      $elle (diminue[nt] | se calme | passe | s'atténue | s'améliore | disparaît | est (soulagée | moins forte)) $calmant
      ($avez_vous | $q ça [vous] fait) moins mal $calmant
      $q (ça va mieux | ça [vous] soulage | vous êtes soulagé) $calmant
    en: Does the pain ease $calmant?
    es: ¿El dolor disminuye $calmant?
  Avez-vous déjà eu cette douleur ?:
    say: $avez_vous déjà (eu | ressenti) (ça | ce (type | genre) de douleur | la même douleur) [avant] | $q ça vous est déjà arrivé
    en: Have you had this pain before?
    es: ¿Ha tenido este dolor antes?
  Avez-vous d'autres symptômes ?:
    say: ($sentez_vous | $avez_vous remarqué) (autre chose | d'autres (symptômes | signes | problèmes))
    en: Do you have any other symptoms?
    es: ¿Tiene otros síntomas?
  Avez-vous $symptome ?:
    say: ($sentez_vous [aussi] | $avez_vous (eu | remarqué) | $q vous (faites | présentez) | y a-t-il) $symptome
    en: Do you have $symptome?
    es: ¿Tiene $symptome?
  Depuis quand avez-vous $symptome ?:
    say: |
      (depuis (quand | combien de temps) | ça fait combien de temps que) $avez_vous $symptome
      vous avez $symptome depuis (quand | combien de temps)
    en: How long have you had $symptome?
    es: ¿Desde cuándo tiene $symptome?
  Avez-vous eu plus de $temperature degrés de fièvre ?:
    say: $q (la fièvre | [votre | la] température) (a dépassé | dépasse | est montée (à plus de | au-dessus de | à)) $temperature [degrés]
    en: Have you had a fever above $temperature degrees Celsius?
    es: ¿Ha tenido más de $temperature grados de fiebre?
  Combien de fois avez-vous vomi ?:
    say: vous avez vomi combien de fois | combien de vomissements [avez-vous eu]
    en: How many times have you vomited?
    es: ¿Cuántas veces ha vomitado?
  Avez-vous vomi $fois ?:
    say: $avez_vous (vomi | rendu) $fois
    en: Have you vomited $fois?
    es: ¿Ha vomitado $fois?
  Avez-vous vu du sang $sang ?:
    say: ($avez_vous [vu | remarqué | eu | constaté] | y a-t-il | $q il y (a | avait)) (du sang | des (traces de sang | saignements)) $sang
    en: Have you seen blood $sang?
    es: ¿Ha visto sangre $sang?
  Comment sont vos selles ?:
    say: (comment | de quelle couleur) sont (vos | les) selles | quel est l'aspect de vos selles
    en: What are your stools like?
    es: ¿Cómo son sus heces?
  Vos selles sont-elles $selles ?:
    say: ($q (vos | les) selles (sont | étaient) | $avez_vous [eu] (des | les) selles | $q votre caca est) $selles
    en: Are your stools $selles?
    es: ¿Sus heces son $selles?
  Êtes-vous allé à la selle $jour ?:
    say: (($etes_vous allé | $avez_vous (été | pu aller)) (à la selle | aux toilettes) | $avez_vous (fait caca | eu des selles)) $jour
    en: Did you have a bowel movement $jour?
    es: ¿Ha defecado $jour?
  Vos urines sont-elles $urines ?:
    say: ($q (vos | les) urines (sont | étaient) | $avez_vous [eu] (des | les) urines | $q votre (urine | pipi) est) $urines
    en: Is your urine $urines?
    es: ¿Su orina es $urines?
  Avez-vous des brûlures en urinant ?:
    say: $q ça (brûle | pique) (en urinant | $quand (urinez | faites pipi))
    en: Does it burn when you urinate?
    es: ¿Le arde al orinar?
  Avez-vous des maladies connues ?:
    say: $avez_vous des (antécédents [médicaux] | problèmes de santé | maladies [chroniques])
    en: Do you have any known illnesses?
    es: ¿Tiene alguna enfermedad conocida?
  Avez-vous déjà eu $maladie ?:
    say: ($avez_vous [déjà] [eu | fait] | $q on vous a (diagnostiqué | trouvé) | $etes_vous (suivi | traité) pour | souffrez-vous | $q vous souffrez) $maladie
    en: Have you ever had $maladie?
    es: ¿Ha tenido alguna vez $maladie?
  Quelqu'un de votre famille a-t-il eu $maladie ?:
    say: |
      $q (quelqu'un (de | dans) (votre | la) famille | un de vos proches) a [eu] $maladie
      (y a-t-il | $q il y a [eu]) $maladie (dans (votre | la) famille | chez vos (parents | proches))
      dans (votre | la) famille (y a-t-il | il y a | quelqu'un a) $maladie
      $q vos parents ont [eu] $maladie
    en: Has anyone in your family had $maladie?
    es: ¿Alguien de su familia ha tenido $maladie?
  Avez-vous déjà été opéré ?:
    say: $avez_vous [déjà] (été opéré[e] | (eu | subi) (une | des) (opération[s] | intervention[s] | chirurgie)) | on vous a déjà opéré
    en: Have you ever had an operation?
    es: ¿Le han operado alguna vez?
  Avez-vous été opéré $organe ?:
    say: ($avez_vous [déjà] (été opéré[e] | (eu | subi) une (opération | intervention | chirurgie)) | $q on vous a [déjà] (opéré | enlevé)) $organe
    en: Have you had an operation $organe?
    es: ¿Le han operado $organe?
  Prenez-vous $medicament ?:
    say: ($prenez_vous | $avez_vous pris | $etes_vous sous | $q on vous a prescrit) $medicament [en ce moment | régulièrement | récemment]
    en: Do you take $medicament?
    es: ¿Toma $medicament?
  Avez-vous des allergies ?:
    say: $etes_vous allergique [à quelque chose] | $avez_vous (une allergie | des allergies) [connue[s]]
    en: Do you have any allergies?
    es: ¿Tiene alguna alergia?
  Êtes-vous allergique $allergene ?:
    say: ($etes_vous allergique | $avez_vous (une allergie | des allergies | [déjà] (eu | fait) une (réaction | allergie))) $allergene
    en: Are you allergic $allergene?
    es: ¿Tiene alergia $allergene?
  Qu'avez-vous mangé récemment ?:
    say: qu'est-ce que vous avez mangé [hier | dernièrement] | vous avez mangé quoi | quel a été votre dernier repas
    en: What have you eaten lately?
    es: ¿Qué ha comido últimamente?
  Avez-vous mangé $aliment ?:
    say: $avez_vous (mangé | consommé) $aliment [récemment | hier | ces derniers jours]
    en: Have you eaten $aliment?
    es: ¿Ha comido $aliment?
  Buvez-vous $boisson ?:
    say: (buvez-vous | consommez-vous | $q vous (buvez | consommez) | $q il vous arrive de boire) [souvent | régulièrement] $boisson
    en: Do you drink $boisson?
    es: ¿Bebe $boisson?
  Fumez-vous ?:
    say: $q vous fumez | $etes_vous (fumeur | fumeuse)
    en: Do you smoke?
    es: ¿Fuma?
  Fumez-vous $fumee ?:
    say: ($q vous fumez | $q il vous arrive de fumer) $fumee
    en: Do you smoke $fumee?
    es: ¿Fuma $fumee?
  Depuis quand fumez-vous ?:
    say: depuis combien (de temps | d'années) (fumez-vous | $q vous fumez) | vous fumez depuis (quand | combien de temps)
    en: How long have you smoked?
    es: ¿Desde cuándo fuma?
  Combien de cigarettes fumez-vous par jour ?:
    say: vous fumez combien [de (cigarettes | paquets)] [par jour] | combien de paquets fumez-vous
    en: How many cigarettes do you smoke a day?
    es: ¿Cuántos cigarrillos fuma al día?
  Avez-vous voyagé récemment ?:
    say: $avez_vous (voyagé | fait un voyage) [récemment | dernièrement] | $q vous revenez de voyage
    en: Have you travelled lately?
    es: ¿Ha viajado últimamente?
  Avez-vous voyagé $pays ?:
    say: ($avez_vous (voyagé | fait un (voyage | séjour) | séjourné | été) | $etes_vous (allé | parti)) [récemment] $pays
    en: Have you travelled $pays?
    es: ¿Ha viajado $pays?
  Êtes-vous enceinte ?:
    say: ($etes_vous | (pourriez-vous | $q vous pourriez | pensez-vous) être) enceinte | une grossesse est-elle possible | attendez-vous un (enfant | bébé)
    en: Are you pregnant?
    es: ¿Está embarazada?
  Vos règles sont-elles $regles ?:
    say: ($q (vos | les) (règles | menstruations | cycles) sont | $avez_vous des règles) $regles
    en: Are your periods $regles?
    es: ¿Sus reglas son $regles?
  Avez-vous déjà passé $examen ?:
    say: ($avez_vous [déjà] (eu | fait | passé | subi) | $q on vous a [déjà] fait) $examen
    en: Have you ever had $examen?
    es: ¿Le han hecho alguna vez $examen?
  Nous allons faire $examen.:
    say: ((nous allons | on va | je vais | il faut | il va falloir) [vous] (faire [passer] | prescrire | demander) | vous allez (passer | avoir)) $examen
    en: We are going to do $examen.
    es: Vamos a hacerle $examen.
  Je vais examiner $partie.:
    say: (je vais | je voudrais | j'aimerais | laissez-moi | on va) (examiner | regarder | palper | ausculter | écouter | contrôler) $partie
    en: I am going to examine $partie.
    es: Voy a examinarle $partie.
  Allongez-vous $position.:
    say: (allongez-vous | couchez-vous | mettez-vous | tournez-vous | ($pouvez_vous | veuillez) vous (allonger | coucher | mettre | tourner)) $position $svp
    en: Please lie $position.
    es: Acuéstese $position, por favor.
  Respirez profondément.:
    say: (respirez | inspirez) (fort | à fond | profondément) $svp | prenez une grande inspiration
    en: Take a deep breath.
    es: Respire hondo.
  Ne respirez pas.:
    say: (retenez | bloquez) votre (respiration | souffle) | ne respirez plus
    en: Hold your breath.
    es: No respire.
  Vous pouvez manger.:
    say: vous (avez le droit de | êtes autorisé à) manger
    en: You may eat.
    es: Puede comer.
  Vous ne devez pas manger.:
    say: ne mangez (pas | rien) | (il ne faut | vous ne pouvez) (pas | rien) manger | (restez | vous devez rester) à jeun
    en: You must not eat.
    es: No debe comer.
  Avez-vous des questions ?:
    say: $avez_vous (une question | des questions) [à me poser] | voulez-vous me demander quelque chose
    en: Do you have any questions?
    es: ¿Tiene alguna pregunta?
