import { IT, type TopicKind } from './topic-kind.js';

export const AFFAIRS = {
  conflict: {
    pronouns: IT,
    nouns: 'conflict; event',
    heads:
      'war; battle; revolution; rebellion; crisis; massacre; invasion; movement; siege; boycott; depression; famine; fire; strike',
    names: `the battle of gettysburg; the french revolution; the war of 1812; the cuban missile crisis; the boston massacre; the vietnam war; the boxer rebellion; the bay of pigs invasion; the civil rights movement; the siege of leningrad; the montgomery bus boycott; the great depression; the irish potato famine; the great fire of london; world war 1; the battle of the bulge; the spanish american war; the cold war; the industrial revolution; the french and indian war; the pullman strike; the second battle of bull run; the quit india movement; the korean war`,
    openers: `who was [[president|king|prime minister]] {during}; what was the [[turning point|immediate cause|main goal]] {of}; what role did [[women|france|the navy|religion|railroads]] play {in}; where did {} take place and who won; what happened to [[the economy|farmers|prisoners]] {after}`,
    frames: `[[when|how|why|where]] did {} [[start|end|begin|happen|take place]]; who [[won|started|led|lost|opposed]] {o}; what [[caused|ended|led to|triggered]] {o}; how long did {} last; how many [[people|soldiers|civilians]] [[died|were killed|were wounded]] {in}; who [[fought|was involved|took part]] {in}; what was the [[outcome|result|cause|significance|aftermath|impact]] {of}; what were the [[effects|consequences|causes]] {of}
    who were the [[leaders|generals|key figures]] {of}; why was {} [[important|significant]]; what happened {after}; what [[weapons|tactics]] were used {in}; how many casualties were there {in}; how did {} [[affect|change]] [[europe|the economy|ordinary people|america]]; was {} [[successful|avoidable|violent]]; what countries were involved {in}`,
  },
  contest: {
    pronouns: IT,
    nouns: 'tournament; event; competition',
    heads: 'cup; olympics; series; championship; open; marathon; derby; games; final',
    names: `the 2014 world cup; the 1992 summer olympics; the 2016 world series; super bowl 50; the australian open; the boston marathon; the kentucky derby; the tour de france; the 2010 asian games; the champions league final; the ryder cup; the eurovision song contest; the 2017 nba finals; the six nations championship; the first cricket world cup; the stanley cup; the indy 500; the fa cup; the 2006 winter olympics`,
    openers: `who has won {o} the most times; who [[sang the anthem|scored first|carried the flag|won gold]] {at}; when was the last time [[england|an american|canada|a rookie]] won {o}`,
    frames: `who [[won|hosted|lost|sponsored|organized]] {o}; [[where|when]] was {} [[held|played]]; who was the [[winner|runner up|mvp|top scorer|favorite|youngest winner]] {of}; how many [[teams|countries|people|athletes]] [[competed|took part|played]] {in}; what was the [[final score|prize money|attendance|result]] {of}; who came [[second|third|last]] {in}; when did {} [[start|begin|end]]; how many people watched {o}; what channel showed {o}; were any records broken {at}; who won {o} in <<year>>`,
  },
  law: {
    pronouns: IT,
    nouns: 'document; law',
    heads:
      'act; amendment; treaty; declaration; constitution; bill; plan; doctrine; agreement; proclamation; compromise; convention; code',
    names: `the civil rights act of 1964; the 14th amendment; the treaty of versailles; the declaration of independence; the indian constitution; the bill of rights; the marshall plan; the monroe doctrine; the paris agreement; the emancipation proclamation; the missouri compromise; the magna carta; the articles of confederation; the affordable care act; the geneva convention; the code of hammurabi; the clean air act; the first amendment; the homestead act; the new deal; the good friday agreement`,
    openers: `what rights are [[protected|guaranteed|listed]] {in}; who was the [[first|last|youngest]] person to sign {o}; what was the main [[idea|weakness|goal]] {of}; which states [[opposed|ratified|rejected]] {o} first`,
    frames: `when was {} [[signed|passed|written|ratified|adopted|created]]; who [[wrote|signed|proposed|opposed|supported|enforces|drafted]] {o}; what [[did|does]] {} [[do|say|change|require|protect]]; why was {} [[needed|important|controversial|created]]; what [[was|is]] the [[purpose|effect|impact|background]] {of}; is {} still in [[effect|force]]; what [[are|were]] the [[main points|terms|provisions|criticisms]] {of}; has {} been [[amended|challenged|repealed]]; where [[was {} signed|is {} kept]]; what [[led to|replaced]] {o}; are there any exceptions {to}`,
  },
  organisation: {
    pronouns: IT,
    nouns: 'organization; group',
    heads:
      'court; bank; union; council; party; army; church; university; commission; reserve; corps; league; senate',
    names: `the united nations; the supreme court; the world bank; the european union; the un security council; the labour party; the salvation army; the catholic church; harvard university; the election commission of india; the federal reserve; the peace corps; nato; the red cross; the league of nations; the us senate; the world health organization; nasa; the house of lords; the african national congress; the boy scouts of america`,
    openers: `who was the first [[woman|president|chairman|american]] {in}; who [[appoints|elects|pays]] the members {of}; what are the [[three|five|main]] [[branches|organs|goals]] {of}`,
    frames: `[[when|why|where]] was {} [[founded|established|created|formed]]; who [[founded|leads|runs|funds|controls]] {o}; what does {} do; who is the [[current|]] [[head|leader|president|chair]] {of}; where [[is|are]] the headquarters {of}; how many members [[does {} have|are {in}]]; what is the [[purpose|role|mission|budget|motto|structure]] {of}; how is {} [[funded|organized|run]]; what powers does {} have; what is {'s} [[goal|budget|history]]; how do you join {o}`,
  },
  company: {
    pronouns: IT,
    nouns: 'company; company; brand; business',
    names: `general motors; coca cola; ben and jerry's; amazon; procter and gamble; toys r us; southwest airlines; bank of america; ikea; burger king; johnson and johnson; tesla; the home depot; marks and spencer; nintendo; under armour; trader joe's; samsung; dunkin donuts; wells fargo; netflix; harley davidson`,
    openers: `where was the first {} [[store|factory|office]] [[opened|located]]; where does the name {} come from; who does the voice in the {} commercial; [[any|what's the latest|show me the]] news about {o}`,
    frames: `who [[owns|founded|started|bought|runs]] {o}; [[when|where]] was {} [[founded|started]]; who is the [[ceo|founder|owner|president]] {of}; where is {} [[based|headquartered]]; how many [[employees|stores|locations|customers]] does {} have; what is {'s} [[revenue|slogan|stock price|net worth|market share]]; when did {} go [[public|bankrupt|international]]; what does {} [[sell|make|own]]; who are the [[main|]] competitors {of}; how much is {} worth; what was the revenue {of} in <<year>>; is {} [[profitable|still in business|hiring]]`,
  },
  holiday: {
    pronouns: IT,
    nouns: 'holiday; festival; celebration',
    names: `day of the dead; st patrick's day; chinese new year; thanksgiving; diwali; cinco de mayo; boxing day; mardi gras; the fourth of july; hanukkah; groundhog day; eid al fitr; guy fawkes night; labor day; halloween`,
    openers: `why do we [[celebrate|have|get a day off for]] {o}; when did {} become a national holiday; what is the story behind {o}`,
    frames: `[[when|how|where|why]] is {} celebrated; what [[food is eaten|do people wear|do people do]] {on}; what is the [[origin|meaning]] {of}; what are the [[traditions|symbols|colors]] {of}; when [[did {} start|is {} this year|was {} in <<year>>]]; who [[celebrates|started]] {o}; how long does {} last; is {} [[religious|a public holiday]]; are [[banks|schools|shops]] closed {on}`,
  },
} satisfies Record<string, TopicKind>;
