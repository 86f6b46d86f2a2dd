import MiniSearch from 'minisearch';

/** An invented shop's help centre, in which every topic has an article for each product. */
const ARTICLES = [
  { id: 'kettle-price', text: 'The Aria kettle will cost you 49 euros.' },
  { id: 'kettle-warranty', text: 'The warranty on the Aria kettle lasts two years.' },
  { id: 'kettle-clean', text: 'To clean the Aria kettle, boil water with vinegar.' },
  { id: 'toaster-price', text: 'The Brio toaster will cost you 35 euros.' },
  { id: 'toaster-warranty', text: 'The warranty on the Brio toaster lasts one year.' },
  { id: 'toaster-clean', text: 'To clean the Brio toaster, empty its crumb tray.' },
  { id: 'blender-price', text: 'The Coda blender will cost you 89 euros.' },
  { id: 'blender-warranty', text: 'The warranty on the Coda blender lasts five years.' },
  { id: 'blender-clean', text: 'To clean the Coda blender, run it with warm soapy water.' },
];

const index = new MiniSearch({ fields: ['text'], storeFields: ['text'] });
index.addAll(ARTICLES);

/** The best article. It knows nothing of earlier turns. */
export function search(query: string): { id: string; text: string } {
  const [best] = index.search(query);
  return { id: best?.id ?? 'none', text: best?.text ?? 'I found nothing on that.' };
}
