import { IT, type TopicKind } from './topic-kind.js';

const PLACE_FRAMES = `what is the [[population|area|climate|time zone|history|nickname|elevation]] {of}; how many people live {in}; what is {} [[known|famous]] for; where is {} [[located|on the map|]]; how [[big|old|safe|expensive]] is {}; what is the [[weather|crime rate|cost of living|average income|main industry|minimum wage]] {in}
what are [[some|the main|the best|popular]] [[attractions|things to do|foods|universities|sports]] {in}; how did {} get its name; when was {} [[founded|settled|established]]; what is {'s} [[population|economy like|history|main airport]]; [[does it snow|is it safe|is it cold|what time is it|will it rain <<day>>|how hot does it get]] {=in}; when is the best time to visit {o}; what was the population {of} in <<year>>`;

export const PLACES = {
  country: {
    pronouns: IT,
    isPlace: true,
    nouns: 'country; country; nation',
    names: `the united states; new zealand; south africa; india; the philippines; canada; sri lanka; the united kingdom; costa rica; japan; saudi arabia; brazil; the netherlands; kenya; north korea; australia; ireland; the dominican republic; mexico; pakistan; norway; ghana; trinidad and tobago; peru; vietnam`,
    openers: `when did {} [[become independent|join the un|abolish slavery|enter world war 2|get television]]; who was the first [[president|prime minister|king|female judge]] {of}; what is the [[legal drinking age|longest river|highest court|national sport]] {in}; when did women get the vote {in}; do i need a visa for {o}`,
    frames: `${PLACE_FRAMES}; what is the [[capital|currency|official language|gdp|flag|national anthem|largest city]] {of}; who is the [[current|]] [[president|prime minister|leader|head of state]] {of}; what [[languages are spoken|religions are practiced|is the literacy rate|is the voting age]] {in}; what countries border {o}; what does {} [[export|import|produce]]; how many [[states|provinces|islands]] [[are there {in}|does {} have]]; what type of government does {} have`,
  },
  city: {
    pronouns: IT,
    isPlace: true,
    nouns: 'city; city; town',
    names: `new orleans; san francisco; cape town; rio de janeiro; chicago; st louis; kuala lumpur; las vegas; edinburgh; buenos aires; fort worth; mumbai; myrtle beach; istanbul; santa fe; portland oregon; dubai; green bay; toronto; nashville; tel aviv; key west; seattle; denver; boston; miami; austin texas; london`,
    openers: `what is the [[tallest building|oldest church|biggest park|zip code]] {in}; when was the last time it snowed {in}; what river runs through {o}; [[what's the weather|how's the traffic|what's the news|what's the forecast]] {in} [[today|right now|<<day>>|]]; i'm [[going|flying|moving|driving]] to {o} <<day>>`,
    frames: `${PLACE_FRAMES}; who is the mayor {of}; what [[county|state|country]] is {} in; [[find|show me|are there any]] [[hotels|restaurants|concerts|museums|weather alerts]] {=in}; [[what's the temperature|is it raining|do i need an umbrella|how humid is it|what's happening]] {=in} [[now|<<day>>|]]; how far is {} from [[here|the coast|the border]]; what teams play {=in}`,
  },
  landmark: {
    pronouns: IT,
    nouns: 'structure; landmark; site',
    heads:
      'bridge; tower; wall; statue; building; dam; canal; palace; temple; cathedral; castle; stadium; museum; memorial; railroad',
    names: `the golden gate bridge; the eiffel tower; the great wall of china; the statue of liberty; the empire state building; the hoover dam; the panama canal; buckingham palace; the leaning tower of pisa; the taj mahal; the berlin wall; the golden temple; notre dame cathedral; windsor castle; wembley stadium; the british museum; the lincoln memorial; the transcontinental railroad; stonehenge; the sydney opera house; the brooklyn bridge; machu picchu; the suez canal; the colosseum in rome`,
    openers: `how many [[steps|rooms|bricks|lights]] are {in}; what is written on {o}; who paid for {o} to be built; when did they [[start|finish]] building {o}; what is at the [[top|bottom|entrance]] {of}`,
    frames: `[[when|why|how]] was {} [[built|constructed]]; who [[built|designed|owns|maintains|commissioned]] {o}; how [[tall|long|old|big|high]] is {}; where is {} [[located|]]; what is {} [[made of|used for]]; how long did it take to build {o}; how much did {} cost; how many people [[visit {o} each year|died building {o}]]; who was the architect {of}; what is the [[purpose|height|history|significance]] {of}; when did {} open; is {} [[open to the public|still in use|free to visit]]; has {} ever been [[damaged|closed|renovated]]; what are the opening hours {of}`,
  },
  nature: {
    pronouns: IT,
    nouns: 'area; region',
    heads: 'river; lake; desert; sea; ocean; park; reef; canyon; island; rainforest; valley; bay; forest',
    names: `the mississippi river; lake victoria; the sahara desert; the dead sea; the indian ocean; yellowstone national park; the great barrier reef; the grand canyon; easter island; the amazon rainforest; death valley; the chesapeake bay; the black forest; the river thames; the great salt lake; the gobi desert; the colorado river; the sea of galilee; prince edward island; the indus valley`,
    openers: `where does {} [[start and end|begin|get its water]]; what is the [[deepest|highest|widest]] [[point|part]] {of}; what [[states|countries|cities]] [[touch|are near|share]] {o}`,
    frames: `how [[big|deep|long|old|wide]] is {}; how [[was {} formed|did {} form|did {} get its name]]; what [[animals|plants|fish|people]] live {in}; where is {} [[located|]]; who [[discovered|first explored|named|manages]] {o}; what is the [[climate|size|depth|average temperature]] {of}; why is {} [[important|famous|shrinking|protected]]; can you [[swim|camp|fish]] {=in}; is {} [[polluted|dangerous|in danger]]; what are the threats {to}`,
  },
} satisfies Record<string, TopicKind>;
