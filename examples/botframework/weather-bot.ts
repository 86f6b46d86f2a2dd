import { ActivityHandler } from 'botbuilder';

const FORECASTS = new Map([
  ['paris', 'Cloudy, 14 °C.'],
  ['rome', 'Sunny, 21 °C.'],
  ['oslo', 'Snow, -3 °C.'],
]);

/** A bot that understands only whole questions. */
export function weatherBot(): ActivityHandler {
  return new ActivityHandler().onMessage(async (context, next) => {
    const city = /weather\b.* in (\w+)/i.exec(context.activity.text ?? '')?.[1] ?? '';
    await context.sendActivity(
      FORECASTS.get(city.toLowerCase()) ?? 'Ask me about the weather in Paris, Rome or Oslo.',
    );
    await next();
  });
}
