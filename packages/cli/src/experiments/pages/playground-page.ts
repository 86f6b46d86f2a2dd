import { html } from 'hono/html';
import { type Html, page } from './page.js';

export function playgroundPage(): Html {
  return page({
    name: 'playground',
    bar: html`<nav id="examples" aria-label="Examples"></nav>`,
    main: html`
      <section class="card chat" aria-label="Conversation">
        <div class="heading"><h2>Conversation</h2><button id="clear" type="button">Clear</button></div>
        <ol id="messages" class="messages"></ol>
        <form id="composer">
          <select id="role" aria-label="Speaker">
            <option value="user">User</option>
            <option value="bot">Bot</option>
          </select>
          <input id="text" aria-label="Message" placeholder="Type a message" autocomplete="off" required>
          <button class="primary">Send</button>
        </form>
      </section>
      <section class="card" aria-label="Decision">
        <div class="heading"><h2>What the bot receives</h2><span id="reason" class="tag"></span></div>
        <p id="empty" class="muted">Type a question, a reply and a follow-up, or open an example.</p>
        <div id="decision" hidden>
          <p id="output" class="output" aria-live="polite"></p>
          <p id="explanation" class="muted"></p>
          <h3 id="pieces-title"></h3>
          <ol id="pieces" class="pieces"></ol>
          <h3>Picked from the history</h3>
          <ul id="picked" class="picked"></ul>
          <div class="gauge">
            <h3>Confidence <output id="confidence-value"></output></h3>
            <h3><label for="threshold">Threshold</label> <output id="threshold-value"></output></h3>
            <div class="track"><div id="confidence"></div></div>
            <input id="threshold" type="range" min="0" max="1" step="0.01">
          </div>
          <dl id="facts" class="facts"></dl>
        </div>
      </section>`,
  });
}
