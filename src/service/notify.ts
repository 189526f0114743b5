// Tells a chat that a request waits for approval. The address is a secret, so no message has it.
import { limitedTo, log, type Context } from '../base/context.js';
import { LIMITS } from '../base/limits.js';
import { printable } from '../base/text.js';
import { followRedirects, jsonBody } from './http/attempt.js';

/** Posts `text` once, as the incoming webhooks of chat services take it. It only warns. */
export async function notify(url: URL, text: string, context: Context): Promise<void> {
  const post = {
    url,
    method: 'POST',
    headers: { 'User-Agent': 'signstep' },
    body: jsonBody({ text: asChatText(text) }),
    reuseConnection: false,
    signal: limitedTo(context, LIMITS.notifyMs).signal,
    onUpload: () => undefined,
    onSent: () => undefined,
  };
  const fault = await followRedirects(post, { origin: '', token: '' }).then(
    ({ response }) => {
      const status = response.destroy().statusCode ?? 0;
      return status < 300 ? undefined : `answered with HTTP ${status}`;
    },
    () => 'could not be reached',
  );
  if (fault) log(context, 'warning', `The approver was not notified: the chat's address ${fault}.`);
}

/** Chats read `<…>`, `@name` and `[…](…)` as links and mentions. A zero-width space parts them. */
function asChatText(text: string): string {
  return printable(text)
    .replaceAll('<', '&lt;')
    .replaceAll('>', '&gt;')
    .replace(/@|\](?=\()/g, '$&\u200b');
}
