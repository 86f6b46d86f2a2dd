import type { Decision, HistoryRange, Message } from '@restitch/core';
import type { PlayedMessage } from '../server/playground-routes.js';
import { call } from './call.js';
import { byId, element } from './element.js';
import { EXAMPLES } from './examples.js';
import { pickedWords } from './picked-words.js';
import { showDecision } from './show-decision.js';

const role = byId<HTMLSelectElement>('role');
const text = byId<HTMLInputElement>('text');
const slider = byId<HTMLInputElement>('threshold');
const list = byId('messages');

let messages: Message[] = [];
let played: PlayedMessage[] = [];
let selected = -1;
let threshold: number | undefined;
/** Whether a call is under way, and whether something has changed since it began. */
let [playing, stale] = [false, false];

/** A message's text, with marks on the words that `decision` copied from it and those that it picked. */
function marked(source: string, index: number, decision?: Decision): (Node | string)[] {
  const here = (range: HistoryRange): boolean => range.message === index;
  const pieces = (decision?.candidate ?? decision)?.pieces ?? [];
  const copied = pieces.filter((piece) => piece.source === 'history').filter(here);
  const picked = pickedWords(decision).filter(here);
  const ends = [...copied, ...picked].flatMap(({ start, end }) => [start, end]);
  const cuts = [...new Set([0, ...ends])].sort((a, b) => a - b);
  return cuts.map((cut, at) => {
    const covers = ({ start, end }: HistoryRange): boolean => start <= cut && cut < end;
    const classes = `${copied.some(covers) ? 'copied' : ''} ${picked.some(covers) ? 'pick' : ''}`.trim();
    const part = source.slice(cut, cuts[at + 1]);
    return classes ? element('mark', classes, part) : part;
  });
}

function bubble(message: PlayedMessage, index: number): HTMLElement {
  const words = marked(message.restored ?? message.text, index, played[selected]?.decision);
  const typed = message.restored ? ` · typed “${message.text}”` : '';
  const caption = element('small', '', `${index + 1} · ${message.role}${typed}`);
  if (message.role === 'bot') return element('li', 'bot', caption, element('p', 'bubble', ...words));
  const button = element('button', 'bubble', ...words);
  button.ariaPressed = String(index === selected);
  button.addEventListener('click', (): void => {
    selected = index;
    render();
    list.children[index]?.querySelector('button')?.focus();
  });
  return element('li', 'user', caption, button);
}

function render(): void {
  list.replaceChildren(...played.map(bubble));
  showDecision(played[selected]?.decision, played, threshold);
}

/** Has the server decide every turn again. Changes made meanwhile, as by a moving slider, share one more call. */
async function play(): Promise<void> {
  stale = playing;
  if (playing) return;
  playing = true;
  const answer = await call<PlayedMessage[]>('playground', { messages, threshold });
  playing = false;
  if (stale) return play();
  if (!answer) return;
  const grown = answer.length > played.length;
  played = answer;
  render();
  if (grown) list.scrollTop = list.scrollHeight;
}

function converse(conversation: Message[]): void {
  messages = conversation;
  selected = messages.findLastIndex((message) => message.role === 'user');
  role.value = messages.at(-1)?.role === 'user' ? 'bot' : 'user';
  play();
}

byId('composer').addEventListener('submit', (event): void => {
  event.preventDefault();
  converse([...messages, { role: role.value as Message['role'], text: text.value }]);
  text.value = '';
});
byId('clear').addEventListener('click', (): void => {
  converse([]);
  text.focus();
});
slider.addEventListener('input', (): void => {
  threshold = slider.valueAsNumber;
  play();
});
for (const [name, lines] of Object.entries(EXAMPLES)) {
  const button = byId('examples').appendChild(element('button', '', name));
  button.addEventListener('click', (): void =>
    converse(lines.map((text, at) => ({ role: at % 2 ? 'bot' : 'user', text }))),
  );
}
render();
