import express, { type Express, type RequestHandler } from 'express';
import MiniSearch from 'minisearch';
import { type Article, FAQ } from './faq.ts';

/** A bot that answers `POST /chat { text }` with the best article. It knows nothing of earlier turns. */
export function faqApp(...middleware: RequestHandler[]): Express {
  const index = new MiniSearch<Article>({ fields: ['question'], storeFields: ['answer'] });
  index.addAll(FAQ);
  return express().post('/chat', express.json(), ...middleware, (request, response) => {
    const text = request.body?.text;
    if (typeof text !== 'string') {
      response
        .status(400)
        .json({ error: 'Send JSON such as { "text": "How much does the Team plan cost?" }' });
      return;
    }
    const [best] = index.search(text);
    response.json({ reply: best?.answer ?? 'I found nothing on that.', article: best?.id, searched: text });
  });
}
