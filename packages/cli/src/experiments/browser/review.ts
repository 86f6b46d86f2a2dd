import type { ReviewTable } from '@restitch/lab/experiments/review/review-table';
import type { BlindTurn } from '../server/review-routes.js';
import { call } from './call.js';
import { byId, element, fact } from './element.js';

const choices = [...document.querySelectorAll<HTMLButtonElement>('.choices button')];
const turns = (await call<BlindTurn[]>('turns')) ?? [];
const pairs = turns.filter(({ replies }) => replies);
/** The pair on show. Past the last one there is none. */
let position = nextOpen(0);
let saving = false;

function nextOpen(from: number): number {
  const open = pairs.flatMap(({ choice }, at) => (choice ? [] : [at]));
  return open.find((at) => at >= from) ?? open[0] ?? pairs.length;
}

function bubbles({ history, text }: BlindTurn, earlier = Infinity): HTMLElement[] {
  return [...history.slice(-earlier), { role: 'user', text }].map(({ role, text }) =>
    element('li', role, element('p', 'bubble', text)),
  );
}

function showPair(at: number): void {
  position = at;
  const pair = pairs[at];
  const judged = pairs.filter(({ choice }) => choice).length;
  Object.assign(byId('progress'), { max: pairs.length || 1, value: judged });
  byId('position').textContent = pair
    ? `Pair ${at + 1} of ${pairs.length}`
    : `${judged} of ${pairs.length} judged`;
  byId<HTMLButtonElement>('back').disabled = at === 0;
  byId('pair').hidden = byId('skip').hidden = !pair;
  byId('done').hidden = Boolean(pair);
  if (!pair) return;
  byId('messages').replaceChildren(...bubbles(pair));
  byId('messages').scrollTop = byId('messages').scrollHeight;
  for (const side of ['a', 'b'] as const) byId(`reply-${side}`).textContent = pair.replies?.[side] ?? '';
  for (const button of choices) button.ariaPressed = String(button.value === pair.choice);
}

async function judge(choice: string): Promise<void> {
  const pair = pairs[position];
  if (!pair || saving) return;
  saving = true;
  const saved = await call<BlindTurn>('verdict', { id: pair.id, choice });
  saving = false;
  if (!saved) return;
  Object.assign(pair, saved);
  showPair(nextOpen(position + 1));
}

function correctionCard(turn: BlindTurn): HTMLElement {
  const input = element('textarea', '');
  Object.assign(input, {
    value: turn.correction ?? turn.restored,
    ariaLabel: 'Restoration',
    required: true,
    rows: 1,
  });
  const save = element('button', '', turn.correction === undefined ? 'Save' : 'Saved');
  const form = element('form', '', input, save);
  input.addEventListener('input', () => save.replaceChildren('Save'));
  form.addEventListener('submit', async (event): Promise<void> => {
    event.preventDefault();
    const saved = await call<BlindTurn>('correction', { id: turn.id, restored: input.value });
    Object.assign(turn, saved);
    if (saved) save.replaceChildren('Saved');
  });
  const title = element('h3', '', turn.restored === turn.text ? 'Left as typed' : 'Restored as');
  return element('li', 'card', element('ol', 'messages', ...bubbles(turn, 6)), title, form);
}

function showCorrections(): void {
  const known = turns.filter(({ restored }) => restored !== undefined);
  const leftAlone = ({ text, restored }: BlindTurn): number => Number(text === restored);
  byId('corrections').replaceChildren(
    ...known.sort((a, b) => leftAlone(a) - leftAlone(b)).map(correctionCard),
  );
}

async function showResults(): Promise<void> {
  const table = (await call<ReviewTable>('table')) ?? [];
  const shares = table.map(({ key, percent }) => {
    const share = element('div', key);
    share.style.width = `${percent}%`;
    return share;
  });
  const facts = table.map(({ key, label, turns, percent }) => {
    const count = element('small', '', `${turns} ${turns === 1 ? 'turn' : 'turns'}`);
    return Object.assign(fact(label, `${percent.toFixed(1)}%`, count), { className: key });
  });
  byId('shares').replaceChildren(...shares);
  byId('table').replaceChildren(...facts);
}

const VIEWS = new Map<string, () => unknown>([
  ['judge', () => showPair(position)],
  ['correct', showCorrections],
  ['results', showResults],
]);

function currentView(): string {
  return VIEWS.has(location.hash.slice(1)) ? location.hash.slice(1) : 'judge';
}

function showView(): void {
  const view = currentView();
  for (const section of document.querySelectorAll('section')) section.hidden = section.dataset.view !== view;
  for (const link of document.querySelectorAll('a'))
    link.ariaCurrent = link.hash === `#${view}` ? 'page' : null;
  VIEWS.get(view)?.();
}

for (const button of choices) button.addEventListener('click', () => judge(button.value));
byId('back').addEventListener('click', () => showPair(position - 1));
byId('skip').addEventListener('click', () => showPair(nextOpen(position + 1)));
addEventListener('keydown', ({ key, repeat, ctrlKey, metaKey, altKey }): void => {
  if (currentView() === 'judge' && !(repeat || ctrlKey || metaKey || altKey))
    choices[Number(key) - 1]?.click();
});
addEventListener('hashchange', showView);
showView();
