import { IT, type TopicKind } from './topic-kind.js';

const SCREEN_OPENERS = `who [[plays|played|voices|is|was]] <<role>> {in}; who [[plays|played|does the voice of|is]] <<character>> {in}; what happened to <<character>> {in}
what is the name of <<role>> {in}; how old [[is|was]] <<character>> {in}; who does <<character>> [[marry|end up with|kill|work for]] {in}; where does <<character>> live {in}
in {o} who is <<role>>; {} [[cast|filming locations|release date|ending explained]]; what is the song at the [[end|beginning]] {of}; who was the actor that played <<role>> {in}`;

const SCREEN_FRAMES = `where was {} [[filmed|shot|made]]; when [[did {} come out|was {} released|did {} premiere|was {} filmed]]; who [[directed|produced|wrote|narrates|distributed]] {o}
who [[stars|starred|else is|acted|dies]] {in}; [[who are|what are the names of]] the [[main characters|actors|cast members|villains]] {in}; who [[is|was|plays]] the [[main character|lead|bad guy|antagonist]] {in}
who [[plays|played]] <<role>> {in}; who plays <<character>> {in}; what is the [[plot|premise|genre|storyline|setting|theme song]] {of}; what is {} [[about|based on|rated]]; did {} win any [[awards|oscars|emmys]]
is {} [[based on a true story|based on a book|on netflix|any good|suitable for kids|available to stream]]; where [[does {} take place|is {} set|can i watch {o}]]; how [[does|did]] {} end
who [[composed|wrote|did]] the [[music|score|soundtrack|script]] {for}; what were the [[reviews|ratings]] {for}; was {} [[popular|successful|well received|a hit|nominated for anything]]
what did critics [[say about|think of]] {o}; what awards did {} [[win|receive]]; who [[is|was]] the [[director|producer|writer|composer]] {of}; what happens at the end {of}; what happens to <<character>> {in}; who is <<character>> {in}; does <<character>> die {in}; what is {'s} [[rating|running time|plot]]`;

export const WORKS = {
  movie: {
    pronouns: IT,
    nouns: 'movie; film',
    names: `the shawshank redemption; back to the future; gone with the wind; a league of their own; o brother where art thou; the good the bad and the ugly; how to train your dragon; guardians of the galaxy 2
    no country for old men; it's a wonderful life; dances with wolves; the hunt for red october; fried green tomatoes; toy story 3; night at the museum; the last of the mohicans; catch me if you can; jaws; grease
    pirates of the caribbean; ferris bueller's day off; the sound of music; beauty and the beast; 10 things i hate about you; saving private ryan; home alone 2; a river runs through it; top gun; coco; remember the titans`,
    openers: `${SCREEN_OPENERS}; where was the [[movie|film]] {} [[filmed|made|shot]]; when did the [[movie|film]] {} come out; who [[starred|was <<role>>|sang]] in the [[movie|film]] {}; what kind of [[car|dog|plane|boat]] [[is|was used]] {in}`,
    frames: `${SCREEN_FRAMES}; what was the budget {for}; how much [[money did {} make|did {} gross|did {} cost to make]]; [[is there|will there be]] a sequel {to}; how long is {}; how did {} do at the box office; was there a remake {of}; who wrote the screenplay {for}; which studio made {o}`,
  },
  show: {
    pronouns: IT,
    nouns: 'show; series; show; tv show',
    names: `how i met your mother; grey's anatomy; orange is the new black; the big bang theory; once upon a time; little house on the prairie; sons of anarchy; call the midwife; days of our lives; that 70s show; ncis
    law and order svu; the fresh prince of bel air; pretty little liars; only fools and horses; when calls the heart; better call saul; last man standing; stranger things; the vampire diaries; downton abbey; friends
    dancing with the stars; america's got talent; everybody loves raymond; one tree hill; parks and recreation; death in paradise; 13 reasons why; dragon ball super; the office; saved by the bell; two and a half men`,
    openers: `${SCREEN_OPENERS}; when does <<season>> of {o} [[come out|start|air]]; how many episodes are in {o} <<season>>; when is the [[next|new|last]] [[episode|season]] of {o} [[coming out|on|]]; who [[plays|played]] <<character>> {on}; what episode of {o} does <<character>> [[die|leave|come back]]; who won <<season>> {of}`,
    frames: `${SCREEN_FRAMES}; how many [[seasons|episodes]] [[are there {of}|does {} have|did {} run for]]; when [[did|was]] the [[first|last|final]] episode {of} [[air|shown]]; what [[channel|network|day]] is {} on; who [[created|hosts]] {o}; [[why|when]] was {} cancelled
    when did {} [[start|end|first air]]; is {} still [[on|running|on the air]]; when does <<season>> {of} [[start|come out]]; will there be [[another season|a spin off]] {of}; when was the [[finale|pilot|premiere]] {of}; how many episodes are in <<season>> {of}`,
  },
  song: {
    pronouns: IT,
    nouns: 'song; song; song; track; single',
    names: `i will always love you; don't stop believing; somewhere over the rainbow; ain't no mountain high enough; the house of the rising sun; you are my sunshine; killing me softly; total eclipse of the heart; stand by me
    what a wonderful world; take me home country roads; i heard it through the grapevine; can't help falling in love; have you ever seen the rain; girls just want to have fun; hallelujah; it's raining men; let it be
    if i could turn back time; when a man loves a woman; blinded by the light; save the last dance for me; nothing compares to you; me and bobby mcgee; walking on sunshine; he ain't heavy he's my brother; jolene`,
    openers: `who [[sings|sang|wrote|originally sang|first recorded|did the original version of]] [[the song|]] {o}; who [[sings|sang]] {o} [[in the 80s|first|originally|in <<year>>|on the voice]]; when did the song {} come out; what is the [[meaning of|story behind]] the song {}; who played [[guitar|drums|piano|bass]] {on}; {} [[original artist|lyrics meaning|release date]]`,
    frames: `who [[wrote|produced|sang|sings|else recorded|covered|composed]] {o}; when was {} [[released|written|recorded]]; what album [[is|was]] {} [[on|from]]; what is {} about; what [[genre|key]] is {}; how did {} do on the charts; did {} [[reach number one|win a grammy|win any awards|chart in the uk]]
    who wrote the [[lyrics|music|words]] {to}; is there a [[music video|cover|remix]] {of}; what is the [[meaning|genre|length]] {of}; was {} [[a hit|popular|used in any movies]]; how many copies did {} sell; who is in the [[music|]] video {for}; what inspired {o}; where was {} recorded; what year did {} come out
    what [[movies|label]] [[featured|released]] {o}; who is the [[artist|singer|songwriter]] {of}; [[play|repeat|download|save|buy]] {o} [[again|please|for me|]]; add {o} to my [[favorites|workout playlist|library|queue]]; are there other versions {of}; show me the lyrics {to}`,
  },
  book: {
    pronouns: IT,
    nouns: 'book; novel; story',
    names: `to kill a mockingbird; the catcher in the rye; of mice and men; pride and prejudice; lord of the flies; a tale of two cities; the fault in our stars; things fall apart; the old man and the sea; brave new world; fahrenheit 451
    their eyes were watching god; the great gatsby; a wrinkle in time; where the red fern grows; diary of a wimpy kid; all quiet on the western front; the grapes of wrath; frankenstein; the call of the wild; animal farm`,
    openers: `who wrote the [[book|novel]] {}; who is <<role>> {in}; what does <<character>> [[represent|want|learn]] {in}; how does <<character>> die {in}; what is the [[main conflict|first line|point of view]] {in}; in {o} what happens to <<character>>`,
    frames: `who [[wrote|published|illustrated|narrates]] {o}; when was {} [[published|written|first printed]]; who is the [[author|narrator|protagonist|publisher]] {of}; what is the [[theme|setting|plot|moral|climax|genre]] {of}; how many [[pages|chapters]] [[are {in}|does {} have]]
    was {} [[made into a movie|banned|a bestseller]]; how does {} end; where does {} take place; is there a [[sequel {to}|movie {of}]]; what is {} about; who are the main characters {in}; how many copies has {} sold; why [[is {} important|was {} controversial]]; give me a summary {of}`,
  },
  game: {
    pronouns: IT,
    nouns: 'game',
    names: `red dead redemption 2; the last of us; call of duty black ops; breath of the wild; grand theft auto 5; minecraft; world of warcraft; god of war; fallout new vegas; mario kart 8; age of empires; the sims 4; league of legends; dead by daylight`,
    openers: `how many [[levels|missions|endings|maps]] are there {in}; who is the final boss {in}; how do you [[save|level up|get money|fast travel]] {in}; when does {} come out on [[pc|ps4|switch]]; who voices <<character>> {in}`,
    frames: `who [[made|developed|published|designed]] {o}; when [[was {} released|did {} come out]]; what [[platforms|consoles]] is {} on; is {} [[multiplayer|free|open world|on steam]]; how much does {} cost; how long does it take to [[beat|finish]] {o}; is there [[a sequel {to}|any dlc {for}]]; what are the [[system requirements|reviews]] {for}; how many copies did {} sell; what is the [[goal|story]] {of}`,
  },
} satisfies Record<string, TopicKind>;
