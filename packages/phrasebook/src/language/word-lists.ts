/** The closed word classes of a language. Each list is separated by spaces; `_` joins the words of an idiom. */
export interface WordLists {
  left: string;
  right: string;
  negation: string;
  /** `word=value`, or a bare word for the number after the previous one, starting at 0. */
  numbers: string;
  /** Words that are either an article or the number 1. */
  one: string;
  /** Idioms that only seem to name a side or to negate. */
  idioms: string;
  /** What may stand before a turn, or after it, and add nothing: "and", "what about", "too". */
  fillers: string;
  prepositions: string;
  determiners: string;
  questions: string;
  /** Subject pronouns and auxiliaries: the signs of a whole clause. */
  clause: string;
}

export const WORD_LISTS: Record<string, WordLists> = {
  en: {
    left: 'left',
    right: 'right',
    negation: `not never without none nothing neither nor no cannot cant dont doesnt didnt wont isnt arent wasnt
      werent hasnt havent hadnt couldnt wouldnt shouldnt`,
    numbers: `zero two=2 three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen
      seventeen eighteen nineteen twenty thirty=30 forty=40 fifty=50 sixty=60 seventy=70 eighty=80 ninety=90
      hundred=100 thousand=1000 million=1000000 half=0.5 twice=2`,
    one: 'one a an',
    idioms: 'right_now right_away all_right or_not',
    fillers: 'and or but so then also too maybe rather instead ok okay now what_about how_about what_if',
    prepositions: 'in on at to for from with without of by since after before during when while under near',
    determiners: 'the a an some any your my this that these those both',
    questions: 'what where when why how which who much many long often',
    clause: 'i you he she it we they there is are am was were do does did have has had can could will would',
  },
  fr: {
    left: 'gauche gauches',
    right: 'droite droites droit droits',
    negation: 'ne n pas jamais aucun aucune rien sans ni',
    numbers: `zéro deux=2 trois quatre cinq six sept huit neuf dix onze douze treize quatorze quinze seize vingt=20
      vingts=20 trente=30 quarante=40 cinquante=50 soixante=60 septante=70 huitante=80 nonante=90 cent=100 cents=100
      mille=1000 million=1000000 demi=0.5 demie=0.5`,
    one: 'un une',
    idioms: 'ou_pas n_est_ce_pas n_importe tout_droit le_droit_de le_droit_d sans_arrêt sans_cesse',
    fillers: `et ou mais alors donc puis aussi également plutôt peut_être ou_bien sinon bon ok d_accord euh non
      par_exemple par_hasard éventuellement même surtout pareil maintenant ensuite environ seulement s_il_vous_plaît`,
    prepositions: `à au aux dans en sur sous vers avec sans pour par depuis après avant pendant chez contre quand
      lorsque lors comme entre près autour derrière jusqu jusque si`,
    determiners: 'le la les l un une des du de d votre vos mon ma mes ce cet cette ces quelques',
    questions: 'que quoi quel quelle quels quelles combien comment pourquoi qui lequel laquelle lesquels',
    clause: 'je j tu il elle on nous vous ils elles ça cela c est sont êtes avez ai as ont était pouvez moi',
  },
  es: {
    left: 'izquierda izquierdo izquierdas izquierdos',
    right: 'derecha derecho derechas derechos',
    negation: 'no nunca jamás ningún ninguna ninguno nada sin ni tampoco',
    numbers: `cero dos=2 tres cuatro cinco seis siete ocho nueve diez once doce trece catorce quince dieciséis
      diecisiete dieciocho diecinueve veinte veintiuno veintidós veintitrés veinticuatro veinticinco veintiséis
      veintisiete veintiocho veintinueve treinta cuarenta=40 cincuenta=50 sesenta=60 setenta=70 ochenta=80
      noventa=90 cien=100 ciento=100 mil=1000`,
    one: 'un una uno',
    idioms: 'o_no',
    fillers: 'y o pero entonces también quizás quizá más_bien bueno ahora qué_tal',
    prepositions: 'a al en con sin para por desde hacia hasta después antes durante cuando sobre',
    determiners: 'el la los las un una unos unas de del su sus mi mis este esta algún alguna',
    questions: 'qué dónde cómo cuál cuánto cuánta cuántos cuántas quién',
    clause: 'yo usted le me se es son está están tiene tengo ha he hay puede puedo',
  },
  de: {
    left: 'links linke linken linker linkes linkem',
    right: 'rechts rechte rechten rechter rechtes rechtem',
    negation: 'nicht nie niemals kein keine keinen keinem keiner nichts ohne',
    numbers: `null eins zwei drei vier fünf sechs sieben acht neun zehn elf zwölf dreizehn vierzehn fünfzehn sechzehn
      siebzehn achtzehn neunzehn zwanzig dreißig=30 vierzig=40 fünfzig=50 sechzig=60 siebzig=70 achtzig=80
      neunzig=90 hundert=100 tausend=1000`,
    one: 'ein eine einen einem einer',
    idioms: 'oder_nicht',
    fillers: 'und oder aber also dann auch vielleicht eher jetzt was_ist_mit',
    prepositions: 'in im an am auf zu zum zur mit ohne für von vom seit nach vor bei beim wenn',
    determiners: 'der die das den dem des ein eine einen einem einer ihr ihre ihrem mein meine',
    questions: 'was wo wann warum wie welche welcher wer viel viele lange oft',
    clause: 'ich du er sie es wir ist sind bin war haben habe hat können kann tut',
  },
  zh: {
    left: '左',
    right: '右',
    negation: '不 没 沒 无 無 未 别 別',
    numbers: '零 二=2 两=2 兩=2 三 四 五 六 七 八 九 十 百=100 千=1000 万=10000 半=0.5',
    one: '一',
    idioms: '左右 特别 别的 别人 不过 十分',
    fillers: '那 那么 呢 还是 或者 还有',
    prepositions: '在 从 到 对 跟',
    determiners: '这 每',
    questions: '什 哪 谁 怎 多 几',
    clause: '我 你 您 他 她 是 有 吗 会 能',
  },
};
