import express from 'express';
import { recordReply, restitch } from 'restitch/express';

express().post('/chat', restitch({ session: (request) => request.get('user') }), (request, response) => {
  recordReply(response, request.restitch?.text ?? '');
  // @ts-expect-error The decision is typed.
  request.restitch?.nothing;
});
