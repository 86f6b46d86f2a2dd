import { html } from 'hono/html';
import { type Html, page } from './page.js';

export function reviewPage(): Html {
  return page({
    name: 'review',
    bar: html`<nav><a href="#judge">Judge</a><a href="#correct">Correct</a><a href="#results">Results</a></nav>`,
    main: html`
      <section data-view="judge" class="card" hidden>
        <div class="heading">
          <h2 id="position"></h2>
          <nav><button id="back" type="button">Back</button><button id="skip" type="button">Skip</button></nav>
        </div>
        <progress id="progress" aria-label="Pairs judged"></progress>
        <p id="done" class="muted">Nothing is left to judge. See the <a href="#results">results</a>.</p>
        <div id="pair">
          <ol id="messages" class="messages"></ol>
          <h3>Which reply is more relevant or more appropriate?</h3>
          <div class="replies">
            <article><h3>Reply A</h3><p id="reply-a"></p></article>
            <article><h3>Reply B</h3><p id="reply-b"></p></article>
          </div>
          <div class="choices">
            <button type="button" value="a">A is better <kbd>1</kbd></button>
            <button type="button" value="similar">Similar <kbd>2</kbd></button>
            <button type="button" value="b">B is better <kbd>3</kbd></button>
          </div>
        </div>
      </section>
      <section data-view="correct" hidden>
        <p class="muted">
          Write each turn as it should reach the bot, or as typed if it was complete. A turn appears here once it
          needs no more judging. <code>restitch review export</code> prints what you save as training rows.
        </p>
        <ol id="corrections"></ol>
      </section>
      <section data-view="results" class="card" hidden>
        <h2>The reply after restoration</h2>
        <div id="shares" class="shares"></div>
        <dl id="table" class="facts"></dl>
        <p class="muted">Shares are of all sampled turns. Two equal replies count as similar.</p>
      </section>`,
  });
}
