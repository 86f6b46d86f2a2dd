import { THEY, type TopicKind } from './topic-kind.js';

const PERSON = {
  nouns: 'actor; singer; player; author; artist; athlete; politician; scientist',
  openers: `who is {}; tell me about {o}; what is {} [[famous|known]] for; when did {} [[win an oscar|become famous|move to america|join the army|retire]]; how many [[awards|goals|albums|children|titles]] does {} have; what happened to {o} in <<year>>`,
  frames: `[[where|when]] was {} born; how [[old|tall|rich]] is {}; [[when|how|where]] did {} die; is {} [[married|still alive|retired|american|on tour]]; who [[is {} married to|did {} marry|did {} work with|influenced {o}]]; did {} [[have|ever have]] [[children|any siblings|a family|any other jobs]]
  where did {} [[grow up|go to school|go to college|study|live]]; what is {'s} [[net worth|real name|nationality|religion|best known work|age|background]]; who [[are|were]] {'s} [[parents|children|influences|rivals]]; did {} win any [[awards|medals|prizes]]; what did {} do [[in <<year>>|after college|for a living|during the war]]
  when did {} [[retire|get married|start out|become famous]]; what was {'s} [[first job|first album|biggest achievement|childhood like|last film|cause of death]]; how did {'s} career [[begin|end]]; what [[movies|teams|bands|shows]] has {} been in; why [[is {} famous|did {} quit|was {} arrested]]; what do [[people|critics]] say about {o}; show me [[a picture|the latest news|a biography]] {=of}`,
};

const CONTACT = {
  nouns: '',
  openers: `[[did i get|do i have|are there|any|read my|check for]] [[messages|missed calls|texts|emails|voicemails]] from {o}; when is my [[lunch|meeting|call|dinner]] with {o}; i [[missed a call from|need to talk to|have to reach]] {o}; is {} [[in my contacts|online|available]]; who is {}`,
  frames: `[[call|text|message|email|video call|phone|ring|facetime]] {o} [[back|now|again|for me|please|on speaker|at work|<<day>>|]]; [[can you|please|could you|go ahead and|i want to|try to]] [[call|text|message|dial|block]] {o}; [[tell|text|message]] {o} [[that|]] <<message>>; let {o} know <<message>>
  send {o} a [[message|text|note|reply]] [[saying <<message>>|]]; ask {o} [[to call me|about dinner|to pick up milk|what time the party starts|for the address]]; [[reply to|write to|get back to|send a message to|start a call with|send my location to]] {o}; remind me to [[call|text|pay|visit|pick up|meet]] {o} <<day>>
  [[what|when]] did {} [[say|call|write|send|text me]]; did {} [[leave a message|reply|call back|answer|leave a voicemail|get my text]]; what is {'s} [[number|address|email|birthday|work number]]; [[read|play|delete|open|forward]] {'s} [[last|latest|]] [[message|voicemail|email|text]]; [[add|invite]] {o} to [[the call|my favorites|my contacts|the group chat]]; call {'s} [[cell|mobile|office|home phone]]; when did i last [[call|talk to|hear from]] {o}`,
};

export const MALE_NAMES = `john; michael; george; james; robert; charles; william; henry; barack; thomas; paul; david; abraham; richard; isaac; joe; louis; benjamin; tom; chris; bill; leonardo; andrew; harry; tim; ben; mark; matt; justin; andy; luke; peter; jack; johnny; bob; steve; nick; albert; joseph; kevin; adam; scott; vincent; ryan; edward; jason; mike; patrick; roger; arthur; jacob; tony; jeff; larry; samuel; daniel; stephen; brian; fred; eric; carlos; omar; raj; ahmed; diego; martin; kenji`;
export const FEMALE_NAMES = `mary; anne; elizabeth; victoria; kate; selena; marilyn; jennifer; sally; miley; julia; jane; helen; whitney; laura; betty; ellen; emily; michelle; donna; alice; scarlett; joan; jill; jessica; kristen; frida; audrey; anna; natalie; nina; judy; harriet; stephanie; claire; marie; sarah; maria; annie; lauren; serena; amy; christina; diana; emma; hillary; eleanor; lucy; susan; priya; fatima; mei; olivia; rachel`;

const HE = ['he', 'him', 'his'] as const;
const SHE = ['she', 'her', 'her'] as const;

export const PEOPLE = {
  man: {
    ...PERSON,
    pronouns: HE,
    names:
      "denzel washington; nikola tesla; muhammad ali; johann sebastian bach; lionel messi; alexander the great; dr dre; martin luther king jr; stevie wonder; rafael nadal; mahatma gandhi; henry viii; prince; shaquille o'neal",
  },
  woman: {
    ...PERSON,
    pronouns: SHE,
    names:
      'marie curie; dolly parton; rosa parks; simone biles; meryl streep; queen victoria; maya angelou; adele; joan of arc; ruth bader ginsburg; lady gaga; amelia earhart; billie jean king; florence nightingale; j k rowling; beyonce',
  },
  maleContact: {
    ...CONTACT,
    pronouns: HE,
    names: `${MALE_NAMES}; dad; my dad; my brother; my husband; grandpa; uncle ray; my son; mr patel; john smith; dave miller`,
  },
  femaleContact: {
    ...CONTACT,
    pronouns: SHE,
    names: `${FEMALE_NAMES}; mom; my mom; my sister; my wife; grandma; aunt carol; my daughter; mrs lopez; mary jones; lisa chen`,
  },
  band: {
    pronouns: THEY,
    nouns: 'band; group',
    names: `the rolling stones; fleetwood mac; earth wind and fire; pink floyd; the beach boys; imagine dragons; guns n roses; panic at the disco; the black eyed peas; led zeppelin; maroon 5; the spice girls; queen; florence and the machine; bts; kings of leon; the who; coldplay; little big town; three days grace`,
    openers: `who [[is|was]] the [[original|new|first]] [[singer|drummer|guitarist]] {of}; who opened for {o} in <<year>>; play [[something|a song|the latest album|some music]] by {o}; i [[love|really like|want to hear]] {o}`,
    frames: `when did {} [[form|break up|start|get back together|last tour|become famous]]; who [[is|was]] the [[lead singer|drummer|bassist|manager|founder]] {of}; who [[are|were]] the [[original|current|]] members {of}; what was {'s} [[first|biggest|last|best selling]] [[album|hit|single|tour]]; how many [[albums|grammys|number ones]] did {} [[have|get]]
    where did {} [[come from|start out|play in <<year>>]]; did {} [[win any awards|tour in <<year>>|ever split up]]; what [[genre|kind of music]] did {} play; play [[more|another song|something new|something else]] by {o}; play {'s} [[newest|first|top|most popular]] [[album|song|songs]]; who [[left|joined|produced|signed]] {o}`,
  },
  team: {
    pronouns: THEY,
    nouns: 'team; team; club',
    names: `the green bay packers; the boston red sox; manchester united; the golden state warriors; the chicago cubs; the philadelphia eagles; real madrid; the toronto maple leafs; the houston astros; the dallas cowboys; liverpool; the new york knicks; notre dame; the vegas golden knights; west ham; the san francisco 49ers; the dodgers; the all blacks; the vikings`,
    openers: `when was the last time {} [[won the championship|made the playoffs|went to the finals|had a winning season]]; who has the most [[goals|points|wins|home runs]] {for}; who did {} [[beat|lose to|draft|play]] in <<year>>; who wore number <<number>> {for}`,
    frames: `who [[is|was]] the [[coach|captain|owner|manager|quarterback|top scorer|mascot]] {of}; who [[owns|coaches|founded|beat|sponsors]] {o}; how many [[championships|titles|games|trophies]] did {} win; where did {} [[play|finish]] in <<year>>; when did {} [[last win|join the league|move|start playing]]; what [[is|was]] {'s} [[record|stadium|best season|nickname|next game]]
    did {} [[win|make the playoffs|win last night|win in <<year>>]]; who will {} play [[next|<<day>>]]; who are {'s} [[rivals|best players|owners]]; how did {} get [[started|so good|relegated]]; what is the [[home stadium|history|value]] {of}`,
  },
} satisfies Record<string, TopicKind>;
