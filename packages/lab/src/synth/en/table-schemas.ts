import { items } from './phrase.js';

export interface Column {
  name: string;
  /** The values themselves, or the kind of topic whose names they are. */
  values: string[];
}

export interface Schema {
  /** What a row is, in the singular and the plural. */
  row: string;
  rows: string;
  /** The first names the row. */
  labels: Column[];
  measures: string[];
}

/** One table a line: row, rows / label columns with their values / numeric columns. `@man` draws a topic's name. */
const TABLES = `
player, players / player: @man; position: guard, center, left wing, goalkeeper, tight end, pitcher; school: duke, ohio state, ucla, georgia tech, baylor; nationality: @country; team: @team / points; goals; assists; pick; round; height; games played
game, games / opponent: @team; venue: @city; result: win, loss, draw, w 24-17, l 3-1; date: march 3, october 21, june 14, november 9, april 27; top scorer: @man / attendance; week; score; rebounds; crowd
episode, episodes / title: @song; director: @man; writer: @woman; air date: may 5 2009, january 12 2011, september 30 1998; network: bbc, fox, hbo, itv / viewers; season; rating; production code; running time
district, districts / incumbent: @man; party: democratic, republican, labour, green, independent; state: ohio, texas, new york, oregon, georgia; status: re-elected, retired, defeated / votes; seats; margin; turnout; first elected
driver, drivers / driver: @man; constructor: ferrari, mclaren, lotus, williams, honda; circuit: @city; tyre: soft, hard, wet; country: @country / laps; grid; points; wins; poles; top speed
company, companies / company: @company; industry: banking, retail, oil and gas, software, insurance; headquarters: @city; ceo: @woman / revenue; profit; assets; market value; employees; growth rate
country, countries / country: @country; continent: asia, europe, africa, south america; capital: @city; currency: euro, peso, dollar, franc / population; area; gdp; gold medals; silver medals; density; rank
film, films / film: @movie; director: @man; studio: paramount, universal, disney, warner bros; genre: drama, comedy, horror, western; language: french, hindi, english, korean / gross; budget; nominations; length; screens
song, songs / song: @song; artist: @band; label: columbia, emi, motown, island; format: cd, vinyl, digital, cassette / sales; peak position; weeks on chart; streams; duration
order, orders / customer: @company; region: emea, apac, the north, the midwest, latin america; channel: online, retail, wholesale, partner; status: shipped, pending, refunded, cancelled; sales rep: @woman / amount; quantity; discount; shipping cost; net sales; gross margin
employee, employees / name: @woman; department: finance, marketing, engineering, legal, customer support; office: @city; manager: @man; level: junior, senior, intern, director / salary; age; bonus; tenure; overtime hours; sick days
school, schools / institution: @organisation; location: @city; type: public, private, catholic, charter; conference: big ten, ivy league, pac 12; nickname: tigers, eagles, bulldogs, pioneers / enrollment; tuition; endowment; graduation rate; teachers
building, buildings / name: @landmark; city: @city; architect: @man; use: office, residential, hotel, mixed / height; floors; capacity; cost; visitors
flight, flights / airline: delta, qantas, lufthansa, air india, klm; origin: @city; aircraft: a320, boeing 737, a380, dash 8; terminal: north, south, t2, t5 / delay; passengers; distance; fare; load factor
campaign, campaigns / campaign: spring sale, black friday, back to school, brand refresh; source: email, paid search, social, referral; device: mobile, desktop, tablet; market: @country / clicks; spend; conversion rate; signups; bounce rate; impressions
ticket, tickets / assignee: @man; priority: high, low, urgent, normal; category: billing, login, shipping, hardware; queue: tier 1, tier 2, escalations / response time; replies; satisfaction score; resolution time
segment, segments / segment: cloud services, consumer, licensing, hardware; quarter: q1, q2, q3, q4; subsidiary: @company / operating income; total liabilities; cash flow; depreciation; tax expense; deferred revenue
station, stations / station: @city; line: central, coastal, red, circle; owner: @company; frequency: 98.5 fm, 101.1 fm, 640 am / platforms; daily riders; elevation; power
`;

export const SCHEMAS: readonly Schema[] = TABLES.trim()
  .split('\n')
  .map((line) => {
    const [nouns = '', labels = '', measures = ''] = line.split(' / ');
    const [row = '', rows = ''] = nouns.split(', ');
    const columns = items(labels).map((column) => {
      const [name = '', values = ''] = column.split(': ');
      return { name, values: values.split(', ') };
    });
    return { row, rows, labels: columns, measures: items(measures) };
  });
